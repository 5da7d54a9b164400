import type { Phrase, Recipient, StudentView, View } from "../view.js";
import { state, update } from "./state.js";

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
const PATIENCE_MILLISECONDS = 10_000;
const NO_ANSWER = "gradekit review does not answer. If it has stopped, start it again and open the new address.";

/** The server has understood, and says no. To ask again would not help. */
export class Refusal extends Error {}

let queue: Promise<unknown> = Promise.resolve();

/** One request at a time, so that an earlier answer never replaces a later one. */
export function inTurn<Value>(task: () => Promise<Value> | Value): Promise<Value> {
  const result = queue.then(() => task());
  queue = result.catch(reportError);
  return result;
}

export async function ask<Answer>(
  path: string,
  about: Record<string, string | undefined>,
  body?: object,
): Promise<Answer> {
  const query = new URLSearchParams({ token: TOKEN, marker: state.marker, revision: state.view?.revision ?? "" });
  for (const [name, value] of Object.entries(about)) if (value !== undefined) query.set(name, value);
  const response = await fetch(`${path}?${query}`, {
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    ...(body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
  }).catch(() => undefined);
  if (!response) throw new Error(NO_ANSWER);
  // A new run of the server does not know this page's token. The page at its address sends what is left.
  if (!response.ok) throw new (response.status === 403 ? Error : Refusal)(await response.text());
  return response.json();
}

function firstCursor({ problems, files }: StudentView): typeof state.cursor {
  return problems.find(({ location }) => location)?.location ?? (files[0] && { file: files[0].name, line: 1 });
}

export function show(view: View): void {
  const { student, overview = state.overview } = view;
  const isSameWork = student?.id === state.student?.id && student?.hash === state.student?.hash;
  if (student && !isSameWork) history.replaceState(null, "", `#${encodeURIComponent(student.id)}`);
  update({
    view,
    overview,
    student,
    offline: undefined,
    cursor: isSameWork ? state.cursor : student && firstCursor(student),
  });
}

function showAnswer(answer: Promise<View>): Promise<void> {
  return answer.then(show, ({ message }: Error) => update({ offline: message }));
}

/** Shows a student, or the same one as they are now. */
export function load(student: string | undefined = state.student?.id): Promise<void> {
  return showAnswer(ask("view", { student }));
}

export function writeOutputsNow(): Promise<void> {
  return showAnswer(ask("outputs", { student: state.student?.id }, {}));
}

export function earlierComments(): Promise<Phrase[]> {
  return ask<Phrase[]>("phrases", {}).catch(() => []);
}

export function recipientsOf(mistake: string): Promise<Recipient[]> {
  return ask<Recipient[]>("recipients", { mistake });
}
