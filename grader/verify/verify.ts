import { type Accepted, readAccepted } from "../course/accepted.js";
import { courseOf } from "../course/find-course.js";
import { definitionIn } from "../course/load.js";
import type { PartKind } from "../course/part-kind.js";
import { openSolution } from "../engine/edits/planting/solution.js";
import { loadAssignment } from "../engine/load-assignment.js";
import { PART_KINDS } from "../engine/mark/kinds/definitions.js";
import { nodePlatform } from "../engine/pool/node-platform.js";
import { readCode } from "../engine/read/read-code.js";
import { Workspace } from "../engine/read/workspace.js";
import { type Assignment, starterOf } from "../model/assignment.js";
import type { Submission } from "../model/submission.js";
import { startProgress } from "../support/progress.js";
import { constantsEarnNothing, partsAreChecked } from "./claims/constants.js";
import { editedStarter, handoutIsSound, starterIsCurrent } from "./claims/files.js";
import { codeIsClean, fixingEarnsNothing, runsAgree, starterEarnsNothing } from "./claims/marks.js";
import { specsReachAll, verdictsAgree } from "./claims/native.js";
import { publicChecksSuffice } from "./claims/public.js";
import { acceptedAreNeeded, faultsLoseMarks, wordingIsFree } from "./claims/variants.js";
import { submissionsIn, tryVersions } from "./evidence.js";
import type { Findings } from "./findings.js";
import { runNatively } from "./native/run.js";
import { blamingTheAssignment, trial, Unsound } from "./trials.js";
import { gradedCodeOf } from "./variants/graded-code.js";
import { versionsOf } from "./variants/versions.js";

const SOUND = "The definition and specs are sound";
const FAULTS_GRADED_TWICE = 20;

/** Waits for all, even after one has failed, so that no process or folder is left behind. */
async function allOf<Work extends readonly unknown[] | []>(
  work: Work,
): Promise<{ -readonly [At in keyof Work]: Awaited<Work[At]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** What would wrong a student or give an answer away is a claim. All else is an aim. */
async function examine(assignment: Assignment, accepted: Accepted[]): Promise<Pick<Findings, "claims" | "aims">> {
  const { id, maxScore } = assignment;
  const [solution, starter, edited] = [
    assignment.solution as Submission,
    starterOf(assignment),
    editedStarter(assignment),
  ];
  const definition = definitionIn(assignment);
  const withDetails = { skipTypes: false, findFirstAnswers: true, findSteps: true };
  const [ofSolution, ofStarter] = await trial(assignment, [solution, starter], withDetails);

  const workspace = new Workspace(assignment, nodePlatform());
  const graded = gradedCodeOf(readCode(workspace, solution, { skipTypes: true }), assignment);
  const versions = versionsOf(openSolution(workspace), { graded, accepted, ofSolution });
  const stride = Math.ceil(versions.faults.length / FAULTS_GRADED_TWICE);
  const sample = [...versions.constants, ...versions.faults.filter((_, at) => at % stride === 0)];
  const gradedTwice = [solution, starter, ...sample.map(({ submission }) => submission)];
  const others = [solution, starter, ...(edited ? [edited] : [])];

  const progress = startProgress(
    `Verifying ${id}`,
    others.length + submissionsIn(versions).length + gradedTwice.length,
  );
  const [evidence, secondRun, native, onPublicChecks, onHandout] = await allOf([
    tryVersions(assignment, versions, others, progress),
    trial(assignment, gradedTwice, { workers: 1, onResult: () => progress.advance() }),
    runNatively(assignment),
    publicChecksSuffice(assignment, ofSolution),
    blamingTheAssignment(() => handoutIsSound(assignment)),
  ]).finally(progress.end);

  const { constants, faults, tests, resultOf } = evidence;
  const claims = [
    { title: SOUND, flaws: [] },
    // The grader would have refused the assignment otherwise.
    { title: `The solution gets ${maxScore} of ${maxScore}`, flaws: [] },
    onPublicChecks,
    partsAreChecked(assignment, constants),
    ...Object.values<PartKind>(PART_KINDS).flatMap(
      (kind) => kind.claims?.({ assignment, result: ofSolution, definition, tests }) ?? [],
    ),
    starterEarnsNothing(assignment, ofStarter, edited && resultOf(edited)),
    runsAgree(id, gradedTwice.map(resultOf), secondRun),
    ...onHandout,
  ];
  const ofWrongCode = [...constants, ...faults].map(({ result }) => result);
  const aims = [
    constantsEarnNothing(assignment, constants),
    faultsLoseMarks(assignment, evidence),
    codeIsClean(assignment, ofSolution, ofStarter),
    wordingIsFree(assignment, evidence),
    starterIsCurrent(assignment),
    verdictsAgree(assignment, native, ofSolution),
    // A spec that did not load reached nothing, and that has been told.
    ...(native.broken.length === 0 ? [specsReachAll(assignment, native, graded)] : []),
    ...(definition.slipsEarn !== 0 ? [fixingEarnsNothing(assignment, ofWrongCode)] : []),
    ...(accepted.length > 0 ? [acceptedAreNeeded(assignment, evidence, accepted)] : []),
  ];
  return { claims, aims };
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
