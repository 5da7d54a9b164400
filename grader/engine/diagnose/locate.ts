import { meaningOf } from "../../model/failure-kinds.js";
import type { Failure } from "../../model/result.js";
import { groupBy } from "../../support/group-by.js";
import { bodyOf } from "../compile/events.js";
import { nodesWithin } from "../edits/repairs.js";
import type { Marking } from "../mark/judge.js";
import type { WithVerdict } from "../mark/swaps.js";
import { spanOf } from "../read/changes.js";
import { textOfFile } from "../read/code.js";
import type { ts } from "../read/compiler.js";
import type { TypeWorkLimit } from "../read/read-code.js";
import { Recording } from "../run/recording.js";
import type { Specs } from "../run/specs.js";
import { type Finding, findingOf } from "./finding.js";
import { type Step, stepsOf, variablesIn, writesTo } from "./place/history.js";
import { placeIn } from "./place/rules.js";
import type { Place } from "./place/seen.js";
import { type Failed, recorderFor } from "./record.js";
import { recursionWithoutEnd, unchangedCondition } from "./search/guesses.js";
import { searchFor } from "./search/search.js";
import type { Reading } from "./suspect.js";
import { inSubmission, readingOf } from "./suspects.js";

/** Only a few problems are shown in full, so only a few checks are recorded. */
const MOST_RECORDINGS_OF_A_PART = 3;
const MOST_EVENTS = { ofARunaway: 200, ofOthers: 2_000 };
const FARTHEST = 4;

interface Tools {
  specs: Specs;
  limit: TypeWorkLimit;
  /** Of the code as it was handed in. */
  original: Marking;
}

/** One conversation goes the same way each time, so what goes wrong later in it only follows. */
function followsFrom({ conversation: first }: Failure, { conversation: other }: Failure): boolean {
  return (
    !!first &&
    !!other &&
    first.typed.length > 0 &&
    `${first.setup}` === `${other.setup}` &&
    first.typed.every((line, at) => other.typed[at] === line)
  );
}

/** The failed checks of a part, in groups that look alike. The first of each stands for it. */
function alikeIn({ planned, best }: WithVerdict, failures: Map<string, Failure>): Failed[][] {
  const failed = planned.checks.flatMap(({ id }, at) =>
    failures.has(id) ? { planned, at, check: best.checks[at], failure: failures.get(id) as Failure } : [],
  );
  const looksOf = ({ failure }: Failed): string => {
    const { kind, hint, location, comparison } =
      failed.find((other) => followsFrom(other.failure, failure))?.failure ?? failure;
    return `${kind} ${hint} ${location?.line} ${comparison?.expectedLabel}`;
  };
  // A check that passed by luck is told that the answer never varies, but has nothing to record.
  const groups = [...groupBy(failed, looksOf).values()].map((group) =>
    group.toSorted((a, b) => Number(a.check.passed) - Number(b.check.passed)),
  );
  return groups.filter(([{ check }]) => !check.passed);
}

/** How far each statement that ran is from the place: itself, the rest of the last turn, and what wrote their values. */
function distancesFrom(place: Place | undefined, steps: Step[]): Map<ts.Node, number> {
  const distances = new Map<ts.Node, number>();
  const last = steps.at(-1);
  const near = steps.filter(({ turn, call }) => turn === last?.turn && call === last.call);
  const latest = [...new Map(near.map((step) => [step.node, step])).values()];
  const sources = latest.flatMap((step) =>
    variablesIn(step.node, step).flatMap((name) => writesTo(name, step, steps).slice(-1)),
  );
  for (const [distance, some] of [
    [FARTHEST, steps],
    [2, sources],
    [1, near],
    [0, place ? [place.step, ...(place.through ?? [])] : []],
  ] as const)
    for (const { node, kind } of some) if (kind !== "call") distances.set(node, distance);
  return distances;
}

function findingAt(
  { step: { node }, seen, id, title, question }: Place,
  group: Failed[],
  marking: Marking,
  { original }: Tools,
): Finding {
  const { code } = marking.program;
  const { subject, checks } = group[0].planned;
  const textOfPart = (one: Marking): string =>
    `${one.program.code.extent[subject].map(({ file, start, end }) => textOfFile(one.program.code, file).slice(start, end))}`;
  const idea =
    code === original.program.code || textOfPart(marking) === textOfPart(original)
      ? seen
      : "The run goes wrong on this line.";
  const span = inSubmission({ ...spanOf(node), end: bodyOf(node)?.pos ?? node.end }, marking);
  const finding = findingOf(
    { id, title, question, idea, span },
    undefined,
    marking.submission,
    new Map(group.map(({ at, failure }) => [checks[at].id, failure])),
  );
  // The line is where the run went wrong. Which piece of it is the mistake is not known.
  return { ...finding, excerpt: { ...finding.excerpt, length: 0 } };
}

function guessAt(failed: Failed, marking: Marking, reading: Reading): Finding[] {
  const extent = marking.program.code.extent[failed.planned.subject];
  const nodes = nodesWithin(extent, reading);
  const all = new Set(nodes);
  const roots = nodes.filter(({ parent }) => !all.has(parent));
  const guess =
    unchangedCondition(roots, reading.checker) ??
    (roots[0] && recursionWithoutEnd(nodesWithin(extent.slice(0, 1), reading)[0], failed.check));
  return guess
    ? [findingOf({ ...guess, span: inSubmission(guess.span, marking) }, undefined, marking.submission, new Map())]
    : [];
}

async function findingsIn(
  judged: WithVerdict,
  failures: Map<string, Failure>,
  marking: Marking,
  tools: Tools,
): Promise<Finding[]> {
  const { specs, limit, original } = tools;
  const record = recorderFor(judged.planned, marking, specs);
  const findings: Finding[] = [];
  const groups = alikeIn(judged, failures).filter(([{ failure }]) => meaningOf(failure).isWorthSearching);
  for (const group of groups.slice(0, MOST_RECORDINGS_OF_A_PART)) {
    const [failed] = group;
    const { kind } = failed.failure;
    const hasEnded = kind === "crash" || kind === "constant" || meaningOf(failed.failure).isWrongResult;
    const recording = await record(failed, new Recording(hasEnded ? MOST_EVENTS.ofOthers : MOST_EVENTS.ofARunaway));
    const steps = stepsOf(recording.events);
    // A crash and an endless loop have a line of their own.
    const isPlaced = kind === "recursion" || (hasEnded && kind !== "crash" && !recording.isCutShort);
    const place = isPlaced ? placeIn({ ...failed, steps, mismatches: original.program.code.mismatches }) : undefined;
    // An edit could only hide what is certainly wrong. But which base case is missing, only an edit can tell.
    if (group === groups[0] && (!place?.isCertain || kind === "recursion")) {
      const canPass = [...failures.values()].every((failure) => meaningOf(failure).isWorthSearching);
      const edits = canPass ? await searchFor(judged, failures, distancesFrom(place, steps), marking, tools) : [];
      if (edits.length > 0) return edits;
      const [guess] =
        kind === "crash" || place?.isCertain
          ? []
          : limit(() => guessAt(failed, marking, readingOf(marking) as Reading));
      if (guess)
        return [{ ...guess, failures: new Map([...failures].filter(([, failure]) => failure.kind !== "crash")) }];
    }
    if (place) findings.push(findingAt(place, group, marking, tools));
  }
  return findings;
}

/** For each part that fails one of the `shown` checks, where its runs go wrong, and any small edit there that makes it pass. */
export async function locate(marking: Marking, shown: ReadonlySet<string>, tools: Tools): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { planned, best, failingNeeds } of marking.program.code.compiled ? marking.judged.values() : []) {
    const own = marking.parts.find(({ id }) => id === planned.part.id)?.checks.slice(0, planned.checks.length) ?? [];
    const failures = new Map(own.flatMap(({ id, failure }) => (failure ? [[id, failure] as const] : [])));
    if (best && [...failures.keys()].some((id) => shown.has(id)))
      findings.push(...(await findingsIn({ planned, best, failingNeeds }, failures, marking, tools)));
  }
  return findings;
}
