import type { Code } from "../read/code.js";
import { PartRun } from "../run/part-run.js";
import type { Program } from "../run/program.js";
import type { Specs } from "../run/specs.js";
import type { Swap, Swaps } from "../sandbox/protocol.js";
import { isPlainOrList } from "../sandbox/values/wire.js";
import { baseSwapsToTry, methodSwapsToTry } from "./class-swaps.js";
import type { PlannedPart } from "./plan.js";
import { runPart, type Verdict } from "./verdict.js";

/** What became of a part. It has a verdict, unless it is blocked. */
export interface Judged {
  planned: PlannedPart;
  best?: Verdict;
  /** The failing functions that it uses. */
  failingNeeds: string[];
}

/** A part that is not blocked. */
export type WithVerdict = Judged & { best: Verdict };

/** With up to this many failing functions, each in turn is kept while the others are corrected. */
const MOST_TO_KEEP_IN_TURN = 3;

/** The graded functions that `name` can call. */
function needsOf(code: Code, name: string): string[] {
  const calls = code.reach[name].filter(({ use }) => use === "used" || use === "discarded");
  return [...new Set(calls.map((mention) => mention.name))];
}

function calleesFirst(plan: PlannedPart[], code: Code): PlannedPart[] {
  // Whatever a function needs, its callers need too, so a caller always has more needs than its callee.
  const needCount = ({ part, subject }: PlannedPart): number =>
    part.script ? plan.length : needsOf(code, subject).length;
  return plan.toSorted((a, b) => needCount(a) - needCount(b));
}

/** Whether a wrong function can safely run beside the right one: it gave wrong answers, but it gave answers. */
function alwaysAnswers(verdict: Verdict | undefined): boolean {
  return !!verdict?.checks.every(({ fatalCall }) => !fatalCall);
}

/** The length of the text, where every check gives a function one text and all are equally long. */
function checkedLengthIn(verdict: Verdict | undefined): number | undefined {
  const calls = verdict?.checks.flatMap((check) => check.calls) ?? [];
  const lengths = new Set(
    calls.map(({ args }) => (args.length === 1 && typeof args[0] === "string" ? args[0].length : undefined)),
  );
  return lengths.size === 1 ? [...lengths][0] : undefined;
}

/** A wrong function that prints a message when it says no would print it at the wrong times. On these it is right. */
function examplesIn(verdict: Verdict | undefined): Swap["examples"] {
  const calls = verdict?.checks.flatMap(({ passed, calls }) => (passed ? calls : [])) ?? [];
  const plain = calls.filter(({ argsBefore }) => argsBefore.every(isPlainOrList));
  const [no, yes] = [false, true].map((answer) => plain.find(({ returned }) => returned === answer));
  return no && yes && (no.printed || yes.printed) ? [no.argsBefore, yes.argsBefore] : undefined;
}

/**
 * The ways to run a part that uses failing functions, the likeliest first. A wrong helper may also print a message
 * or count something, which the right one does not; and its caller may rely on one of its habits.
 */
export function swapsToTry(failing: string[], judged: ReadonlyMap<string, Judged>): Swaps[] {
  const swapsBy = (choose: (name: string) => Swap, kept?: string): Swaps =>
    Object.fromEntries(failing.filter((name) => name !== kept).map((name) => [name, choose(name)]));
  const keepingOwnHabits = (name: string): Swap => {
    const best = judged.get(name)?.best;
    return { runsOwnToo: alwaysAnswers(best), checkedLength: checkedLengthIn(best) };
  };
  const reliedOn =
    failing.length > MOST_TO_KEEP_IN_TURN ? [] : failing.filter((name) => alwaysAnswers(judged.get(name)?.best));
  const all = [
    swapsBy(() => ({ runsOwnToo: false })),
    swapsBy(keepingOwnHabits),
    {},
    swapsBy((name) => ({ ...keepingOwnHabits(name), examples: examplesIn(judged.get(name)?.best) })),
    ...reliedOn.map((kept) => swapsBy(keepingOwnHabits, kept)),
  ];
  return all.filter((swaps, at) => all.findIndex((other) => JSON.stringify(other) === JSON.stringify(swaps)) === at);
}

/** Judges every part into `judged`, so that one mistake costs once. Without a solution to swap in, a part that needs a failing one is blocked. */
export async function judgeParts(
  specs: Specs,
  plan: PlannedPart[],
  program: Program,
  judged: Map<string, Judged>,
): Promise<void> {
  const { code, context } = program;
  const failingNeedsOf = (id: string): string[] =>
    needsOf(code, id).filter((name) => judged.has(name) && !judged.get(name)?.best?.isFull);
  const isLoadable = ({ part, subject }: PlannedPart): boolean => {
    if (part.script) return true;
    const declaration = code.declarations[subject];
    return (
      !!declaration &&
      !declaration.isMisspelled &&
      program.load().dropped.get(declaration.statement)?.kind !== "does-not-compile"
    );
  };

  const judgePart = async (planned: PlannedPart): Promise<void> => {
    const { id } = planned.part;
    const failingNeeds = isLoadable(planned) ? failingNeedsOf(planned.subject) : [];
    let best = judged.get(id)?.best;
    const isBlocked = failingNeeds.length > 0 && !context.assignment.solution;
    const tryEach = async (ways: (best: Verdict) => Swaps[]): Promise<void> => {
      for (const swaps of best?.isFull ? [] : ways(best as Verdict)) {
        const verdict = await runPart(specs, planned, new PartRun(program, swaps, `${id} ${failingNeeds}`));
        if (!best || verdict.score > best.score) best = verdict;
        if (best.isFull) break;
      }
    };
    if (!isBlocked) await tryEach(() => swapsToTry(failingNeeds, judged));
    if (context.assignment.solution) {
      const failing = new Map(failingNeeds.map((name) => [name, judged.get(name)?.best]));
      await tryEach(() => baseSwapsToTry(code, planned.subject, failing));
      await tryEach((soFar) => methodSwapsToTry(code, planned.subject, soFar));
    }
    judged.set(id, { planned, best, failingNeeds });
  };

  const order = calleesFirst(plan, code);
  for (const planned of order) await judgePart(planned);
  // Of two functions that call each other, the first was judged before the second was known to fail.
  for (const planned of context.assignment.solution ? order : []) {
    const { best, failingNeeds } = judged.get(planned.part.id) as Judged;
    if (!best?.isFull && isLoadable(planned) && failingNeedsOf(planned.subject).length > failingNeeds.length)
      await judgePart(planned);
  }
}
