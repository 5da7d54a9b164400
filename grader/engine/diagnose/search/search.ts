import type { Change } from "../../../model/change.js";
import { meaningOf } from "../../../model/failure-kinds.js";
import type { CheckResult, Failure } from "../../../model/result.js";
import type { Candidate } from "../../edits/edit.js";
import { candidatesWithin, nodesWithin, type RepairKind } from "../../edits/repairs.js";
import type { Marking } from "../../mark/judge.js";
import type { PlannedPart } from "../../mark/plan.js";
import type { Judged } from "../../mark/swaps.js";
import type { Verdict } from "../../mark/verdict.js";
import { spanOf } from "../../read/changes.js";
import type { Span } from "../../read/code.js";
import type { TypeWorkLimit } from "../../read/read-code.js";
import type { Check } from "../../run/check.js";
import type { PartRun } from "../../run/part-run.js";
import type { Specs } from "../../run/specs.js";
import { type Finding, findingOf } from "../finding.js";
import type { Reading, Suspect } from "../suspect.js";
import { inSubmission, readingOf } from "../suspects.js";
import { partRunOn, programWith } from "../trial.js";
import { recursionWithoutEnd, sourceOfAnswer, unchangedCondition } from "./guesses.js";
import { helperToBlame } from "./helper.js";
import { Screening } from "./screening.js";

/** The search is bounded by counts, so that the same work gets the same message on any machine. */
const MOST_EDITS_IN_A_PART = 400;
const MOST_EDITS_IN_ALL = 800;
const MOST_MISTAKES_IN_A_PART = 3;
/** Heavy runs count as several edits. A check that had to be given up is the heaviest of all. */
const LIKE_ONE_EDIT = { calls: 100, steps: 500_000 };
const EDITS_FOR_AN_OVERRUN = 200;

type Found = Candidate & { kind: RepairKind; passes: boolean[] };

function overlap(a: Span[], b: Span[]): boolean {
  return a.some((one) =>
    b.some((other) => one.file === other.file && one.start <= other.end && other.start <= one.end),
  );
}

function stepsOf(planned: PlannedPart, { checks }: Verdict): number {
  const finished = checks.filter(({ passed }) => passed).map(({ steps }) => steps);
  return Math.max(...finished, ...planned.checks.map(({ solutionSteps = 0 }) => solutionSteps));
}

/** Looks for the few small edits that make one part pass. */
class Search {
  private readonly steps: number;

  constructor(
    private readonly planned: PlannedPart,
    private readonly verdict: Verdict,
    /** The other parts that run some of the same code. */
    private readonly neighbours: Judged[],
    private readonly specs: Specs,
    /** How many more edits may be tried. */
    private readonly allowance: { edits: number },
  ) {
    this.steps = stepsOf(planned, verdict);
  }

  /** Each edit fixes some checks and breaks none. Unless together they fix all, they may only hide the mistake. */
  async edits(candidates: (Candidate & { kind: RepairKind })[]): Promise<Found[]> {
    const found: Found[] = [];
    let passes = this.verdict.checks.map(({ passed }) => passed);
    while (passes.includes(false) && found.length < MOST_MISTAKES_IN_A_PART) {
      const best = await this.bestOf(
        candidates,
        found.flatMap(({ changes }) => changes),
        passes,
      );
      if (!best) break;
      found.push(best);
      passes = best.passes;
    }
    return passes.includes(false) ? [] : found;
  }

  private async bestOf(
    candidates: (Candidate & { kind: RepairKind })[],
    made: Change[],
    before: boolean[],
  ): Promise<Found | undefined> {
    const { planned, verdict, steps, specs } = this;
    const runFirst = async (partRun: PartRun): Promise<Check> =>
      (await specs.run([planned.checks[before.indexOf(false)]], partRun))[0];
    const open = candidates.filter(({ changes }) => !overlap(changes, made));
    const screening = new Screening(open, made, verdict, steps, runFirst);
    let best: Found | undefined;
    for (const [number, candidate] of open.entries()) {
      if (this.allowance.edits-- <= 0) break;
      const partRun = partRunOn(programWith({ changes: [...made, ...candidate.changes] }, verdict, steps), verdict);
      const first = (await screening.failureOf(number)) ?? (await runFirst(partRun));
      this.charge([first]);
      if (!first.passed) continue;
      const checks = await specs.run(planned.checks, partRun);
      this.charge(checks);
      const passes = checks.map(({ passed }) => passed);
      const count = (some: boolean[]): number => some.filter(Boolean).length;
      if (before.some((passed, at) => passed && !passes[at]) || (best && count(passes) <= count(best.passes))) continue;
      if (await this.breaksNeighbour([...made, ...candidate.changes])) continue;
      best = { ...candidate, passes };
      if (!passes.includes(false)) break;
    }
    return best;
  }

  /** An edit that fixes one part at the cost of another is on a line that was right. */
  private async breaksNeighbour(changes: Change[]): Promise<boolean> {
    for (const { planned, best } of this.neighbours) {
      if (!best) continue;
      const passing = planned.checks.filter((_, at) => best.checks[at].passed);
      const checks = await this.specs.run(
        passing,
        partRunOn(programWith({ changes }, best, stepsOf(planned, best)), best),
      );
      this.charge(checks);
      if (checks.some(({ passed }) => !passed)) return true;
    }
    return false;
  }

  private charge(checks: Check[]): void {
    for (const { overrun, calls, steps } of checks)
      this.allowance.edits -= overrun
        ? EDITS_FOR_AN_OVERRUN
        : calls.length / LIKE_ONE_EDIT.calls + steps / LIKE_ONE_EDIT.steps;
  }
}

function take<Item>(items: Iterable<Item>, most: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === most) break;
  return taken;
}

function findingsOf(
  edits: Found[],
  failures: Map<string, Failure>,
  { checks, subject }: PlannedPart,
  marking: Marking,
): Finding[] {
  const idea = `A small change here${edits.length > 1 ? `, along with ${edits.length > 2 ? "two others" : "one other"},` : ""} makes ${subject} pass its checks.`;
  return edits.map(({ kind, marked, changes, passes }, index) => {
    // Where every check is told that the answer never varies, those that passed by luck go with the last edit too.
    const isFixed = ([id]: [string, Failure]): boolean => {
      const at = checks.findIndex((check) => check.id === id);
      return (passes[at] ?? index === edits.length - 1) && !edits[index - 1]?.passes[at];
    };
    const suspect = { ...kind, idea, span: inSubmission(spanOf(marked), marking) };
    const fix = changes.map((change) => inSubmission(change, marking));
    return findingOf(suspect, fix, marking.submission, new Map([...failures].filter(isFixed)));
  });
}

function guessAt(extent: Span[], { checks }: Verdict, reading: Reading): Omit<Suspect, "fixes"> | undefined {
  const nodes = nodesWithin(extent, reading);
  const roots = nodes.filter((node) => !nodes.includes(node.parent));
  const [first] = nodesWithin(extent.slice(0, 1), reading);
  const failed = checks.find(({ passed }) => !passed);
  return (
    unchangedCondition(roots, reading.checker) ??
    (failed && first && (recursionWithoutEnd(first, failed) ?? sourceOfAnswer(first, failed)))
  );
}

/** A crash has a line of its own, which is better than a guess. */
function wrongResults(failures: Map<string, Failure>): Map<string, Failure> {
  return new Map([...failures].filter(([, failure]) => failure.kind !== "crash"));
}

/** For each part that still fails among the `shown` checks, the lines on which small edits make it pass. */
export async function searchFor(
  marking: Marking,
  shown: CheckResult[],
  { specs, limit }: { specs: Specs; limit: TypeWorkLimit },
): Promise<Finding[]> {
  const reading = readingOf(marking);
  const allowance = { edits: MOST_EDITS_IN_ALL };
  const findings: Finding[] = [];
  for (const { planned, best } of reading ? marking.judged.values() : []) {
    const own = marking.parts.find(({ id }) => id === planned.part.id)?.checks.slice(0, planned.checks.length) ?? [];
    const failures = new Map(own.flatMap(({ id, failure }) => (failure ? [[id, failure] as const] : [])));
    const isShown = shown.some(({ id, failure }) => failure && failures.has(id));
    if (!best || !isShown || ![...failures.values()].every((failure) => meaningOf(failure).isWorthSearching)) continue;
    const extent = marking.program.code.extent[planned.subject];
    const candidates = limit(() => take(candidatesWithin(extent, reading as Reading), MOST_EDITS_IN_A_PART));
    const neighbours = [...marking.judged.values()].filter(
      (other) => other.planned !== planned && overlap(extent, marking.program.code.extent[other.planned.subject] ?? []),
    );
    const edits = await new Search(planned, best, neighbours, specs, allowance).edits(candidates);
    findings.push(...findingsOf(edits, failures, planned, marking));
    if (edits.length > 0) continue;
    const blamed = await helperToBlame(planned, best, failures, marking, specs);
    const guess = blamed.length === 0 && limit(() => guessAt(extent, best, reading as Reading));
    findings.push(
      ...blamed,
      ...(guess
        ? [
            findingOf(
              { ...guess, span: inSubmission(guess.span, marking) },
              undefined,
              marking.submission,
              wrongResults(failures),
            ),
          ]
        : []),
    );
  }
  return findings;
}
