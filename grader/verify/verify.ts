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
import { Workspace } from "../engine/read/workspace.js";
import { type Assignment, starterOf } from "../model/assignment.js";
import { withChanges } from "../model/change.js";
import type { Claim, Verification } from "../model/claim.js";
import type { Result } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import { startProgress } from "../support/progress.js";
import { handoutIsSound, starterIsCurrent } from "./claims/files.js";
import {
  constantsEarnNothing,
  fixingEarnsNothing,
  runsAgree,
  solutionIsClean,
  starterEarnsNothing,
} from "./claims/marks.js";
import { specsReachAll, verdictsAgree } from "./claims/native.js";
import { publicChecksSuffice } from "./claims/public.js";
import { claimsOfVariants, type Tried } from "./claims/variants.js";
import { runNatively } from "./native/run.js";
import { blamingTheAssignment, trial, Unsound } from "./trials.js";
import { type ConstantAnswer, constantAnswers, withBody } from "./variants/constants.js";

const SOUND = "The definition and specs are sound";
const FAULTS_GRADED_TWICE = 20;
const VARIANTS_WORTH_A_WORKER = 50;
const MOST_WORKERS = 4;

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

async function claimsOf(assignment: Assignment, accepted: Accepted[]): Promise<Claim[]> {
  const { id } = assignment;
  const definition = definitionIn(assignment);
  const solution = openSolution(new Workspace(assignment, nodePlatform()));
  const { submission } = solution;
  const texts = messagesIn(solution);
  const [faults, messages] = [plantFaults(solution, texts), rewordings(texts)].map(withOccurrences);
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
    const first = await trial(assignment, plain, {
      ...counted,
      skipTypes: false,
      findFirstAnswers: true,
      findSteps: true,
      workers: 1,
    });
    const [ofSolution, ofStarter, ...ofConstants] = first;
    const copied = copiedAnswers(ofSolution, solution, assignment);
    // One core is left for the second run and for vitest.
    const worthStarting = Math.ceil(variants.length / VARIANTS_WORTH_A_WORKER);
    const workers = Math.min(MOST_WORKERS, availableParallelism() - 1, worthStarting);
    const again = [...plain, ...sampleOf(faults).map(changed)];
    const [[together, ...ofVariants], second, native, onPublicChecks, onHandout] = await allOf([
      trial(assignment, [allReworded, ...variants.map(changed)], { ...counted, workers }),
      trial(assignment, [...copied.map((one) => one.submission), ...again], {
        workers: 1,
        onResult: (_, at) => at >= copied.length && progress.advance(),
      }),
      runNatively(assignment),
      publicChecksSuffice(assignment, ofSolution),
      blamingTheAssignment(() => handoutIsSound(assignment)),
    ]);
    const ofCopied = second.splice(0, copied.length);
    const triedFaults = variants.map((variant, at): Tried => ({ ...variant, result: ofVariants[at] }));
    const triedMessages = triedFaults.splice(faults.length);
    return [
      { title: SOUND, flaws: [] },
      solutionIsClean(assignment, ofSolution),
      onPublicChecks,
      ...Object.values<PartKind>(PART_KINDS).flatMap(
        (kind) => kind.claims?.({ assignment, result: ofSolution, definition, tests: native.tests }) ?? [],
      ),
      starterIsCurrent(assignment),
      starterEarnsNothing(assignment, ofStarter),
      constantsEarnNothing(assignment, [...constants, ...copied], [...ofConstants, ...ofCopied]),
      ...(definition.slipsEarn !== 0
        ? [fixingEarnsNothing(assignment, [ofStarter, ...ofConstants, ...ofCopied, ...ofVariants])]
        : []),
      runsAgree(id, [...first, ...sampleOf(ofVariants)], second),
      verdictsAgree(assignment, native, ofSolution),
      ...onHandout,
      specsReachAll(assignment, native),
      ...claimsOfVariants(assignment, { faults: triedFaults, messages: triedMessages, together, accepted }),
    ];
  } finally {
    progress.end();
  }
}

/** Tries every claim that makes an assignment fit to hand out. It throws only when it cannot tell. */
export async function verify(id: string, from: string = process.cwd()): Promise<Verification> {
  const course = courseOf(id, from);
  try {
    const assignment = await blamingTheAssignment(() => loadAssignment(id, { from }));
    const accepted = await blamingTheAssignment(() => readAccepted(course, id));
    return { id, claims: await claimsOf(assignment, accepted), isCutShort: false };
  } catch (error) {
    if (!(error instanceof Unsound)) throw error;
    const flaw = { headline: "A file of the assignment needs fixing first", remedy: error.message };
    return { id, claims: [{ title: SOUND, flaws: [flaw] }], isCutShort: true };
  }
}
