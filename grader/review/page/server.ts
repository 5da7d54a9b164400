import type { Intent } from "../intent.js";
import type { Phrase, StudentView, View } from "../view.js";
import { state, update } from "./state.js";

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
const PATIENCE_MILLISECONDS = 30_000;
const NO_ANSWER = "gradekit review does not answer. If it has stopped, start it again and open the new address.";

let queue: Promise<unknown> = Promise.resolve();

/** One thing at a time, so that keys typed ahead apply to the student whom they were meant for. */
export function inTurn<Value>(task: () => Promise<Value> | Value): Promise<Value> {
  const result = queue.then(() => task());
  queue = result.catch(reportError);
  return result;
}

async function ask<Answer>(path: string, student: string | undefined, body?: object): Promise<Answer> {
  const query = new URLSearchParams({ token: TOKEN, marker: state.marker, revision: state.view?.revision ?? "" });
  if (student !== undefined) query.set("student", student);
  const response = await fetch(`${path}?${query}`, {
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    ...(body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
  }).catch(() => undefined);
  if (!response?.ok) throw new Error((await response?.text()) ?? NO_ANSWER);
  return response.json();
}

function firstCursor({ problems, files }: StudentView): typeof state.cursor {
  return problems.find(({ location }) => location)?.location ?? (files[0] && { file: files[0].name, line: 1 });
}

function show(view: View): void {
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

/** Shows a student, or the same one as they are now. */
export async function load(student: string | undefined = state.student?.id): Promise<void> {
  await ask<View>("view", student).then(show, ({ message }: Error) => update({ offline: message }));
}

export async function writeOutputsNow(): Promise<void> {
  await ask<View>("outputs", state.student?.id, {}).then(show, ({ message }: Error) => update({ offline: message }));
}

export function earlierComments(): Promise<Phrase[]> {
  return ask<Phrase[]>("phrases", undefined).catch(() => []);
}

/** Gives the reason if it was not saved. Nothing on the page changes before it has been. */
export async function save(
  intent: Intent,
  thenShow: string | undefined = state.student?.id,
): Promise<string | undefined> {
  update({ saving: state.saving + 1 });
  try {
    const { did, view } = await ask<{ did: string; view: View }>("actions", thenShow, { marker: state.marker, intent });
    state.message = `${did}.`;
    show(view);
  } catch (error) {
    state.message = "";
    return (error as Error).message;
  } finally {
    update({ saving: state.saving - 1 });
  }
}

/** An action that fails stays on the page until it is saved or given up. */
export async function saveOrKeep(intent: Intent, what: string, thenShow?: string): Promise<void> {
  const why = await save(intent, thenShow);
  const others = state.unsaved.filter((one) => JSON.stringify(one.intent) !== JSON.stringify(intent));
  update({ unsaved: why === undefined ? others : [...others, { intent, what, why }] });
}
