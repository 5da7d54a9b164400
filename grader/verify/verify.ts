import { availableParallelism } from "node:os";
import { type Accepted, readAccepted } from "../course/accepted.js";
import { courseOf } from "../course/find-course.js";
import { definitionIn } from "../course/load.js";
import type { PartKind } from "../course/part-kind.js";
import { plantFaults } from "../engine/edits/planting/faults.js";
import { messagesIn, rewordings } from "../engine/edits/planting/messages.js";
import { openSolution, type Solution } from "../engine/edits/planting/solution.js";
import { isAccepted, type Variant, withOccurrences } from "../engine/edits/planting/variant.js";
import { loadAssignment } from "../engine/load-assignment.js";
import { PART_KINDS } from "../engine/mark/kinds/definitions.js";
import { nodePlatform } from "../engine/pool/node-platform.js";
import { readCode } from "../engine/read/read-code.js";
import { Workspace } from "../engine/read/workspace.js";
import { type Assignment, starterOf } from "../model/assignment.js";
import { withChanges } from "../model/change.js";
import type { Result } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import { startProgress } from "../support/progress.js";
import { editedStarter, handoutIsSound, starterIsCurrent } from "./claims/files.js";
import {
  codeIsClean,
  constantsEarnNothing,
  fixingEarnsNothing,
  partsAreChecked,
  runsAgree,
  starterEarnsNothing,
} from "./claims/marks.js";
import { specsReachAll, verdictsAgree } from "./claims/native.js";
import { publicChecksSuffice } from "./claims/public.js";
import { acceptedAreNeeded, faultsLoseMarks, type Tried, wordingIsFree } from "./claims/variants.js";
import type { Findings } from "./findings.js";
import { runNatively } from "./native/run.js";
import { blamingTheAssignment, trial, Unsound } from "./trials.js";
import { type ConstantAnswer, constantAnswers, withBody } from "./variants/constants.js";
import { gradedCodeOf, isInGradedCode } from "./variants/graded-code.js";

const SOUND = "The definition and specs are sound";
const FAULTS_GRADED_TWICE = 20;
const VARIANTS_WORTH_A_WORKER = 50;
const MOST_WORKERS = 4;
const WITH_TYPES = { skipTypes: false, findFirstAnswers: true, findSteps: true, workers: 1 };

/** The constant most likely to earn marks is the right answer to a check. */
function copiedAnswers({ firstAnswers = {} }: Result, solution: Solution, { exports }: Assignment): ConstantAnswer[] {
  return Object.entries(firstAnswers)
    .filter(([part]) => exports[part].parameters?.length)
    .flatMap(([part, answer]) => withBody(solution, part, `return ${answer};`));
}

/** Waits for all, even after one has failed, so that no process or folder is left behind. */
async function allOf<Work extends readonly unknown[] | []>(
  work: Work,
): Promise<{ -readonly [At in keyof Work]: Awaited<Work[At]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

async function examine(assignment: Assignment, accepted: Accepted[]): Promise<Pick<Findings, "claims" | "aims">> {
  const { id, maxScore } = assignment;
  const definition = definitionIn(assignment);
  const workspace = new Workspace(assignment, nodePlatform());
  const solution = openSolution(workspace);
  const { submission } = solution;
  const graded = gradedCodeOf(readCode(workspace, submission, { skipTypes: true }), assignment);
  const texts = messagesIn(solution);
  // They are numbered before any is left out, so that an accepted one keeps its name.
  const possible = [plantFaults(solution, texts), rewordings(texts)].map(withOccurrences);
  const [faults, messages] = possible.map((some) => some.filter((one) => isInGradedCode(one, graded)));
  const untried = possible.flat().filter((one) => !isInGradedCode(one, graded));
  const constants = constantAnswers(solution, texts);
  const changed = ({ changes }: Pick<Variant, "changes">): Submission => withChanges(submission, changes);
  const allReworded = changed({
    changes: messages.filter((one) => !isAccepted(one, accepted)).flatMap(({ changes }) => changes),
  });
  const plain = [submission, starterOf(assignment), ...constants.map((one) => one.submission)];
  const variants = [...faults, ...messages];
  const stride = Math.ceil(faults.length / FAULTS_GRADED_TWICE);
  const sampleOf = <Item>(items: Item[]): Item[] => items.slice(0, faults.length).filter((_, at) => at % stride === 0);

  const progress = startProgress(`Verifying ${id}`, 2 * plain.length + variants.length + 1 + sampleOf(faults).length);
  const counted = { onResult: () => progress.advance() };
  try {
    const first = await trial(assignment, plain, { ...counted, ...WITH_TYPES });
    const [ofSolution, ofStarter, ...ofConstants] = first;
    const copied = copiedAnswers(ofSolution, solution, assignment);
    // One core is left for the second run and for vitest.
    const worthStarting = Math.ceil(variants.length / VARIANTS_WORTH_A_WORKER);
    const workers = Math.min(MOST_WORKERS, availableParallelism() - 1, worthStarting);
    const sample = sampleOf(faults).map(changed);
    const [[together, ...ofVariants], second, native, onPublicChecks, onHandout] = await allOf([
      trial(assignment, [allReworded, ...variants.map(changed)], { ...counted, workers }),
      (async () => [
        ...(await trial(assignment, plain, { ...counted, ...WITH_TYPES })),
        ...(await trial(
          assignment,
          [...sample, ...copied.map((one) => one.submission), ...[editedStarter(assignment) ?? []].flat()],
          { workers: 1 },
        )),
      ])(),
      runNatively(assignment),
      publicChecksSuffice(assignment, ofSolution),
      blamingTheAssignment(() => handoutIsSound(assignment)),
    ]);
    const ofCopied = second.splice(plain.length + sample.length);
    const [ofFolder] = ofCopied.splice(copied.length);
    const triedConstants = [...constants, ...copied].map((one, at) => ({
      ...one,
      result: [...ofConstants, ...ofCopied][at],
    }));
    const triedFaults = variants.map((variant, at): Tried => ({ ...variant, result: ofVariants[at] }));
    const triedMessages = triedFaults.splice(faults.length);
    const trials = { faults: triedFaults, messages: triedMessages, together, accepted, untried };
    const claims = [
      { title: SOUND, flaws: [] },
      // The grader would have refused the assignment otherwise.
      { title: `The solution gets ${maxScore} of ${maxScore}`, flaws: [] },
      onPublicChecks,
      partsAreChecked(assignment, triedConstants),
      ...Object.values<PartKind>(PART_KINDS).flatMap(
        (kind) => kind.claims?.({ assignment, result: ofSolution, definition, tests: native.tests }) ?? [],
      ),
      starterEarnsNothing(assignment, ofStarter, ofFolder),
      runsAgree(id, [...first, ...sampleOf(ofVariants)], second),
      ...onHandout,
    ];
    const aims = [
      constantsEarnNothing(assignment, triedConstants),
      faultsLoseMarks(assignment, trials),
      codeIsClean(assignment, ofSolution, ofStarter),
      wordingIsFree(assignment, trials),
      starterIsCurrent(assignment),
      verdictsAgree(assignment, native, ofSolution),
      // A spec that did not load reached nothing, and that has been told.
      ...(native.broken.length === 0 ? [specsReachAll(assignment, native, graded)] : []),
      ...(definition.slipsEarn !== 0
        ? [fixingEarnsNothing(assignment, [...ofConstants, ...ofCopied, ...ofVariants])]
        : []),
      ...(accepted.length > 0 ? [acceptedAreNeeded(assignment, trials)] : []),
    ];
    return { claims, aims };
  } finally {
    progress.end();
  }
}

/** Tries every claim that makes an assignment fit to hand out. It throws only when it cannot tell. */
export async function verify(id: string, from: string = process.cwd()): Promise<Findings> {
  const course = courseOf(id, from);
  try {
    const assignment = await blamingTheAssignment(() => loadAssignment(id, { from }));
    const accepted = await blamingTheAssignment(() => readAccepted(course, id));
    return { id, ...(await examine(assignment, accepted)), isCutShort: false };
  } catch (error) {
    if (!(error instanceof Unsound)) throw error;
    const flaw = { headline: "A file of the assignment needs fixing first", remedy: error.message };
    return { id, claims: [{ title: SOUND, flaws: [flaw] }], aims: [], isCutShort: true };
  }
}
