import type { Change } from "../../../model/change.js";
import { meaningOf } from "../../../model/failure-kinds.js";
import type { Failure } from "../../../model/result.js";
import { groupBy } from "../../../support/group-by.js";
import { nodesWithin, REPAIRS, type Repair, repairsAt } from "../../edits/repairs.js";
import type { Marking } from "../../mark/judge.js";
import type { PlannedPart } from "../../mark/plan.js";
import type { Judged, WithVerdict } from "../../mark/swaps.js";
import type { Verdict } from "../../mark/verdict.js";
import { spanOf } from "../../read/changes.js";
import type { Span } from "../../read/code.js";
import { ts } from "../../read/compiler.js";
import type { TypeWorkLimit } from "../../read/read-code.js";
import type { Check } from "../../run/check.js";
import type { PartRun } from "../../run/part-run.js";
import type { Specs } from "../../run/specs.js";
import { type Finding, findingOf } from "../finding.js";
import type { Reading } from "../suspect.js";
import { inSubmission, readingOf } from "../suspects.js";
import { partRunOn, programWith, stepsOf } from "../trial.js";
import { Screening } from "./screening.js";

/** The search is bounded by counts, so that the same work gets the same message on any machine. */
const MOST_EDITS = { ofAGame: 15, ofTheFirstPart: 120, ofLaterParts: 45 };
const MOST_NODES = 600;
/** With so few edits to try, two that cure a game together are hardly ever found, and looking for them is dear. */
const MOST_MISTAKES = { inAGame: 1, inOthers: 3 };
/** Heavy runs count as several edits. A check that had to be given up is the heaviest of all. */
const LIKE_ONE_EDIT = { calls: 100, steps: 500_000 };
const EDITS_FOR_AN_OVERRUN = 200;

type Found = Repair & { passes: boolean[] };

function overlap(a: Span[], b: Span[]): boolean {
  return a.some((one) =>
    b.some((other) => one.file === other.file && one.start <= other.end && other.start <= one.end),
  );
}

/** Looks for the few small edits that make one part pass. */
class Search {
  private readonly steps: number;
  private lastBroken: number | undefined;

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
  async edits(candidates: Repair[], mostMistakes: number): Promise<Found[]> {
    const found: Found[] = [];
    let passes = this.verdict.checks.map(({ passed }) => passed);
    while (passes.includes(false) && found.length < mostMistakes) {
      const best = await this.bestOf(
        candidates,
        found.flatMap(({ changes }) => changes),
        passes,
        found.length + 1 === mostMistakes,
      );
      if (!best) break;
      found.push(best);
      passes = best.passes;
    }
    return passes.includes(false) ? [] : found;
  }

  private async bestOf(
    candidates: Repair[],
    made: Change[],
    before: boolean[],
    mustFixAll: boolean,
  ): Promise<Found | undefined> {
    const { planned, verdict, steps, specs } = this;
    const runFirst = async (partRun: PartRun): Promise<Check> =>
      (await specs.run([planned.checks[before.indexOf(false)]], partRun))[0];
    const open = candidates.filter(({ changes }) => !overlap(changes, made));
    const screening = new Screening(open, made, verdict, steps, runFirst);
    let best: Found | undefined;
    for (const [number, candidate] of open.entries()) {
      if (this.allowance.edits-- <= 0) break;
      const ruledOut = await screening.failureOf(number);
      this.charge(ruledOut ? [ruledOut] : []);
      if (ruledOut) continue;
      const partRun = partRunOn(programWith({ changes: [...made, ...candidate.changes] }, verdict, steps), verdict);
      const first = await runFirst(partRun);
      this.charge([first]);
      if (!first.passed) continue;
      // An edit that breaks one check is likely to be followed by another that breaks the same.
      const likeliestToFail = planned.checks.filter((_, at) => at === this.lastBroken || (mustFixAll && !before[at]));
      const tried = await specs.run(likeliestToFail, partRun, ({ passed }) => !passed);
      if (tried.some(({ passed }) => !passed)) continue;
      const checks = await specs.run(planned.checks, partRun, (check, at) => before[at] && !check.passed);
      this.charge(checks);
      const broken = checks.findIndex(({ passed }, at) => before[at] && !passed);
      if (broken >= 0) this.lastBroken = broken;
      const passes = checks.map(({ passed }) => passed);
      const count = (some: boolean[]): number => some.filter(Boolean).length;
      if (broken >= 0 || (best && count(passes) <= count(best.passes))) continue;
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
        ({ passed }) => !passed,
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

/** How far an edit is from where the run went wrong counts as much as this many places in the catalogue. */
const KINDS_PER_STEP_AWAY = 4;

/** The edits of statements that ran, the likeliest first. `distances` says how far each is from the place. */
function candidatesAt(distances: ReadonlyMap<ts.Node, number>, most: number, reading: Reading): Repair[] {
  const statementOf = (node: ts.Node): ts.Node | undefined =>
    ts.findAncestor(node, (one) => distances.has(one) || (ts.isStatement(one) && "quit"));
  const spans = [...distances.keys()].map(spanOf);
  const ran = nodesWithin(spans, reading).filter(statementOf).slice(0, MOST_NODES);
  const byDistance = groupBy(ran, (node) => distances.get(statementOf(node) as ts.Node) ?? 0);
  const likeliest = (count: number, isWanted: (distance: number) => boolean): Repair[] => {
    const questions = [...byDistance]
      .filter(([distance]) => isWanted(distance))
      .flatMap(([distance, nodes]) =>
        REPAIRS.map((kind, at) => ({ kind, nodes, rank: at + KINDS_PER_STEP_AWAY * distance })),
      )
      .sort((a, b) => a.rank - b.rank);
    const found: Repair[] = [];
    for (const { kind, nodes } of questions)
      if (found.length < count) found.push(...repairsAt(nodes, kind, reading.checker));
    return found.slice(0, count);
  };
  const atThePlace = likeliest(most, (distance) => distance === 0);
  const first = atThePlace.splice(0, most / 3);
  return [...first, ...likeliest(most - first.length, (distance) => distance > 0), ...atThePlace].slice(0, most);
}

function findingsOf(
  edits: Found[],
  failures: Map<string, Failure>,
  { checks, subject }: PlannedPart,
  marking: Marking,
): Finding[] {
  const idea = `A small change here${edits.length > 1 ? `, along with ${edits.length > 2 ? "two others" : "one other"},` : ""} makes ${subject} pass its checks.`;
  return edits.map(({ kind, question = kind.question, marked, changes, passes }, index) => {
    // Where every check is told that the answer never varies, those that passed by luck go with the last edit too.
    const isFixed = ([id]: [string, Failure]): boolean => {
      const at = checks.findIndex((check) => check.id === id);
      return (passes[at] ?? index === edits.length - 1) && !edits[index - 1]?.passes[at];
    };
    const suspect = { ...kind, question, idea, span: inSubmission(spanOf(marked), marking) };
    const fix = changes.map((change) => inSubmission(change, marking));
    return findingOf(suspect, fix, marking.submission, new Map([...failures].filter(isFixed)));
  });
}

/** The lines on which a few small edits make a part pass, among those that its failing run went through. */
export async function searchFor(
  { planned, best }: WithVerdict,
  failures: Map<string, Failure>,
  distances: ReadonlyMap<ts.Node, number>,
  marking: Marking,
  { specs, limit }: { specs: Specs; limit: TypeWorkLimit },
): Promise<Finding[]> {
  const { code } = marking.program;
  const isGame = !planned.part.script && best.checks.some(({ conversations }) => conversations.length > 0);
  const isFirst =
    marking.parts.find(({ checks }) => checks.some(({ failure }) => meaningOf(failure).isWorthSearching))?.id ===
    planned.part.id;
  const { ofAGame, ofTheFirstPart, ofLaterParts } = MOST_EDITS;
  const most = isGame ? ofAGame : isFirst ? ofTheFirstPart : ofLaterParts;
  const candidates = limit(() => candidatesAt(distances, most, readingOf(marking) as Reading));
  const neighbours = [...marking.judged.values()].filter(
    (other) =>
      other.planned !== planned && overlap(code.extent[planned.subject], code.extent[other.planned.subject] ?? []),
  );
  const edits = await new Search(planned, best, neighbours, specs, { edits: 2 * most }).edits(
    candidates,
    isGame ? MOST_MISTAKES.inAGame : MOST_MISTAKES.inOthers,
  );
  return findingsOf(edits, failures, planned, marking);
}
