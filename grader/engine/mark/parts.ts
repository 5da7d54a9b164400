import type { Code } from "../read/code.js";
import { Attempt } from "../run/attempt.js";
import type { Program } from "../run/program.js";
import type { Specs } from "../run/specs.js";
import type { Swaps } from "../sandbox/protocol.js";
import { judge, type Verdict } from "./judge.js";
import type { PlannedPart } from "./plan.js";

/** What became of a part. It has a verdict, unless it waits. */
export interface Judged {
  planned: PlannedPart;
  best?: Verdict;
  /** The failing functions that it uses. */
  failingNeeds: string[];
}

/** With up to this many failing functions, each in turn is kept while the others are corrected. */
const MOST_TO_KEEP_IN_TURN = 3;

/** The graded functions that `name` can call. */
function needsOf(code: Code, name: string): string[] {
  const calls = code.reach[name].filter(({ use }) => use === "used" || use === "discarded");
  return [...new Set(calls.map((mention) => mention.name))];
}

function calleesFirst(plan: PlannedPart[], code: Code): PlannedPart[] {
  // Whatever a function needs, its callers need too, so a caller always has more needs than its callee.
  return plan.toSorted((a, b) => needsOf(code, a.part.id).length - needsOf(code, b.part.id).length);
}

/** Whether a wrong function can safely run beside the right one: it gave wrong answers, but it gave answers. */
function alwaysAnswers(verdict: Verdict | undefined): boolean {
  return !!verdict?.checks.every(({ fatalCall }) => !fatalCall);
}

/** Whether the checks give a function single characters alone, and so leave open what it says to longer text. */
function takesCharacter(verdict: Verdict | undefined): boolean {
  const calls = verdict?.checks.flatMap((check) => check.calls) ?? [];
  return (
    calls.length > 0 &&
    calls.every(({ args }) => args.length === 1 && typeof args[0] === "string" && args[0].length === 1)
  );
}

/**
 * The ways to judge a part that uses failing functions, the likeliest first. A wrong helper may also print the error
 * message or count the lives, which the right one does not; and its caller may lean on one of its habits.
 */
export function swapsToTry(failing: string[], judged: ReadonlyMap<string, Judged>): Swaps[] {
  const swapsBy = (choose: (name: string) => Swaps[string], kept?: string): Swaps =>
    Object.fromEntries(failing.filter((name) => name !== kept).map((name) => [name, choose(name)]));
  const gently = (name: string): Swaps[string] => {
    const best = judged.get(name)?.best;
    const swap = alwaysAnswers(best) ? "shadow" : "replace";
    return takesCharacter(best) ? `${swap}-for-characters` : swap;
  };
  const leanedOn =
    failing.length > MOST_TO_KEEP_IN_TURN ? [] : failing.filter((name) => alwaysAnswers(judged.get(name)?.best));
  const all = [swapsBy(() => "replace"), swapsBy(gently), {}, ...leanedOn.map((kept) => swapsBy(gently, kept))];
  return all.filter((swaps, at) => all.findIndex((other) => JSON.stringify(other) === JSON.stringify(swaps)) === at);
}

/** Judges every part so that one mistake costs once. Without a solution to swap in, a part waits for what it needs. */
export async function judgeParts(specs: Specs, plan: PlannedPart[], program: Program): Promise<Map<string, Judged>> {
  const { code, setting } = program;
  const judged = new Map<string, Judged>();
  const failingNeedsOf = (id: string): string[] =>
    needsOf(code, id).filter((name) => judged.has(name) && !judged.get(name)?.best?.isFull);
  const isLoadable = (id: string): boolean => {
    const declaration = code.declarations[id];
    return (
      !!declaration &&
      !declaration.isMisspelled &&
      program.load().dropped.get(declaration.statement)?.kind !== "does-not-compile"
    );
  };

  const judgePart = async (planned: PlannedPart): Promise<void> => {
    const { id } = planned.part;
    const failingNeeds = isLoadable(id) ? failingNeedsOf(id) : [];
    let best = judged.get(id)?.best;
    const waits = failingNeeds.length > 0 && !setting.assignment.solution;
    for (const swaps of waits ? [] : swapsToTry(failingNeeds, judged)) {
      const verdict = await judge(specs, planned, new Attempt(program, swaps, `${id} ${failingNeeds}`));
      if (!best || verdict.score > best.score) best = verdict;
      if (best.isFull) break;
    }
    judged.set(id, { planned, best, failingNeeds });
  };

  const order = calleesFirst(plan, code);
  for (const planned of order) await judgePart(planned);
  // Of two functions that call each other, the first was judged before the second was known to fail.
  for (const planned of setting.assignment.solution ? order : []) {
    const { best, failingNeeds } = judged.get(planned.part.id) as Judged;
    if (!best?.isFull && isLoadable(planned.part.id) && failingNeedsOf(planned.part.id).length > failingNeeds.length)
      await judgePart(planned);
  }
  return judged;
}
