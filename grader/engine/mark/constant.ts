import { groupBy } from "../../support/group-by.js";
import { showValue } from "../explain/values.js";
import { changesBetween, type Files } from "../node/disk.js";
import type { Call } from "../run/call.js";
import type { Check } from "../run/check.js";
import type { PlayedConversation } from "../run/part-run.js";

/** Every value inside `value`, by its path. */
function leavesOf(
  value: unknown,
  path: string = "",
  leaves: Map<string, string> = new Map(),
  seen: Set<unknown> = new Set(),
): Map<string, string> {
  if (seen.has(value)) return leaves.set(path, "seen before");
  const isContainer = typeof value === "object" && value !== null && !(value instanceof Date) && path.length < 60;
  if (!isContainer) return leaves.set(path, showValue(value));
  seen.add(value);
  const entries = value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  if (Array.isArray(value)) leaves.set(`${path}/length`, `${value.length}`);
  for (const [key, item] of entries) leavesOf(item, `${path}/${showValue(key)}`, leaves, seen);
  return leaves;
}

/** What a call wrote into its arguments, by path. What it took away is written as nothing. */
export function writesOf({ argsBefore, argsAfter }: Call): Map<string, string | undefined> {
  const [before, after] = [leavesOf(argsBefore), leavesOf(argsAfter)];
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  return new Map(paths.filter((path) => before.get(path) !== after.get(path)).map((path) => [path, after.get(path)]));
}

/** Writing 1 at position 0 changes only the arrays that had no 1 there, yet it is the same effect every time. */
function alwaysWritesTheSame(calls: Call[]): boolean {
  // A write past the end changes the length of short arrays only.
  const writes = calls.flatMap((call) => [...writesOf(call)]).filter(([path]) => !path.endsWith("/length"));
  const written = new Map(writes);
  if (writes.some(([path, value]) => written.get(path) !== value)) return false;
  return calls.every((call) =>
    [...leavesOf(call.argsAfter)].every(([path, value]) => !written.has(path) || written.get(path) === value),
  );
}

function allSame<Item>(items: Item[], describe: (item: Item) => string): boolean {
  const first = items.length > 0 ? describe(items[0]) : "";
  return items.every((item) => describe(item) === first);
}

/** Where the others are true or false, to give nothing back is to say no. */
function answersOf(calls: Call[]): string[] {
  const isYesOrNo = calls.some(({ returned }) => typeof returned === "boolean");
  return calls.map(({ fault, returned, operation }) => {
    if (fault) return `${fault.kind} ${fault.kind === "uncaught" ? fault.message : ""}`;
    return operation === "construct" ? "" : showValue(isYesOrNo ? (returned ?? false) : returned);
  });
}

/** What was done to the disk. To put the same text wherever one is told to is the same effect every time. */
function filesWritten(before: Files, after: Files, args: unknown[]): string {
  const changes = changesBetween(before, after);
  return JSON.stringify(changes.map(([path, text]) => [args.includes(path) ? args.indexOf(path) : path, text]));
}

/** Whether each thing that these calls do varies, by a name for that thing. */
function variationsIn(calls: Call[]): [string, boolean][] {
  return [...groupBy(calls, ({ name, member, operation }) => `${operation} ${name}.${member}`)].flatMap(
    ([callee, own]) => {
      // An instance's fields can show that its constructor looked at its arguments, even where no method does.
      const made = own.filter(({ operation }) => operation === "construct");
      const variations: [string, boolean][] = [
        [`${callee} answers`, new Set(answersOf(own)).size > 1],
        [`${callee} is heard`, !allSame(own, ({ heard }) => (heard ? showValue(heard) : ""))],
        [`${callee} writes`, !alwaysWritesTheSame(own)],
        [`${callee} files`, !allSame(own, (call) => filesWritten(call.filesBefore, call.filesAfter, call.argsBefore))],
      ];
      return allSame(made, ({ returned }) => showValue(returned))
        ? variations
        : [...variations, [`${callee} makes`, true]];
    },
  );
}

/** Whether all conversations show the same, turn for turn, as far as their input goes. */
function conversationsNeverVary(conversations: PlayedConversation[]): boolean {
  const [longest] = conversations.toSorted((a, b) => b.pieces.length - a.pieces.length);
  return conversations.every(({ pieces, fault, ending }) => {
    // A loop that only prompts is cut off wherever its budget ends, so how much it printed says nothing.
    const length = fault || longest.fault ? 200 : undefined;
    const showsTheSame = pieces.every((piece, at) => piece.slice(0, length) === longest.pieces[at].slice(0, length));
    return showsTheSame && (ending === "waiting" || pieces.length === longest.pieces.length);
  });
}

/**
 * What a conversation returned and wrote, and what it had provided functions do, such as draw. To hand its own arguments to a
 * function whose answer the check has chosen is only to fetch its input.
 */
function resultOf({ dialogue, returned, providedCalls, filesAfter }: PlayedConversation): string {
  const effects = providedCalls.filter(
    ({ name, args }) => dialogue.answers[name] === undefined || !args.every((arg) => dialogue.args.includes(arg)),
  );
  const written = filesWritten(dialogue.files ?? {}, filesAfter, dialogue.args);
  return written + JSON.stringify([...leavesOf([returned, ...effects.map(({ name, args }) => [name, args])])]);
}

/** A part's own calls in a check, and the later ones that take nothing and so show what it did: `count()` after `add(x)`. */
function callsShowing(part: string, { calls }: Check): Call[] {
  const first = calls.findIndex(({ name }) => name === part);
  return calls.filter(
    ({ name, args }, at) => name === undefined || name === part || (first >= 0 && at > first && args.length === 0),
  );
}

/** What a part's code does in its checks. */
export interface Behaviour {
  /** Whether each thing that it does varies from one call or conversation to another. */
  varies: Map<string, boolean>;
  usesChance: boolean;
}

/** Chance gives the same numbers in every check, so an answer that is picked by it varies only within a check. */
function variationsAcross(callsOfEach: Call[][]): [string, boolean][] {
  const byPlace = groupBy(
    callsOfEach.flatMap((calls) => [...calls.entries()]),
    ([place]) => place,
  );
  return [...byPlace.values()]
    .flatMap((alike) => variationsIn(alike.map(([, call]) => call)))
    .filter(([, varies]) => varies);
}

export function behaviourOf(part: string, checks: Check[], ofSolution?: Behaviour): Behaviour {
  const callsOfEach = checks.map((check) => callsShowing(part, check));
  const conversations = checks.flatMap((check) => check.conversations);
  const { extent = {}, files = [] } = checks[0]?.partRun.program.code ?? {};
  const usesChance = !!extent[part]?.some(({ file, start, end }) =>
    files.some(({ name, text }) => name === file && /\brandom(Int)?\b/.test(text.slice(start, end))),
  );
  const isGuessing = usesChance && ofSolution?.usesChance === false;
  const varies = new Map(isGuessing ? variationsAcross(callsOfEach) : variationsIn(callsOfEach.flat()));
  // Lines typed ahead move what is shown from one turn to another.
  const alike = [...groupBy(conversations, ({ dialogue }) => `${dialogue.prelude?.length}`).values()];
  if (!alike.every(conversationsNeverVary) || !allSame(conversations, resultOf)) varies.set("conversations", true);
  return { varies, usesChance };
}

/** Such a check says nothing of whether a function looks at its arguments, so it keeps its own outcome. */
export function onlyReadsVariables({ calls, conversations }: Check): boolean {
  const isRead = ({ operation, name, member }: Call): boolean => operation === "get" && !!name && member === undefined;
  return calls.length > 0 && calls.every(isRead) && conversations.length === 0;
}

/** Whether a part did the same in all its checks, in all that the task asks for: that is, in what the solution varies. */
export function neverVaries(part: string, checks: Check[], ofSolution: Behaviour | undefined): boolean {
  const calls = checks.flatMap((check) => callsShowing(part, check));
  if (calls.length + checks.flatMap((check) => check.conversations).length < 2) return false;
  // A method that does not parse says nothing about whether the others vary.
  if (calls.some(({ fault }) => fault?.kind === "unparsed")) return false;
  if (!(ofSolution ? [...ofSolution.varies.values()].includes(true) : inputsVary(part, checks))) return false;
  const { varies } = behaviourOf(part, checks, ofSolution);
  return ![...varies].some(([what, does]) => does && ofSolution?.varies.get(what) !== false);
}

/** Whether the checks gave a part different things to work on. A program that is given nothing has to do the same. */
function inputsVary(part: string, checks: Check[]): boolean {
  const calls = checks.flatMap((check) => callsShowing(part, check)).filter(({ args }) => args.length > 0);
  const conversations = checks.flatMap((check) => check.conversations);
  return (
    !allSame(calls, ({ argsBefore }) => showValue(argsBefore)) ||
    !allSame(checks, (check) =>
      JSON.stringify(check.calls[0]?.filesBefore ?? check.conversations[0]?.dialogue.files ?? {}),
    ) ||
    !allSame(conversations, ({ dialogue }) => showValue(dialogue))
  );
}
