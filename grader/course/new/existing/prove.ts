import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Assignment, starterOf } from "../../../model/assignment.js";
import { pathsOf } from "../../../model/course-paths.js";
import type { CheckResult, Result } from "../../../model/result.js";
import type { Submission } from "../../../model/submission.js";
import { remove } from "../../../support/remove.js";
import { AssignmentFault, UserError } from "../../../support/user-error.js";
import { writeNewFiles } from "../../../support/write-new.js";
import { readAssignment } from "../../load.js";
import type { PartKinds } from "../../part-kind.js";
import type { WrittenTest } from "./convert/conversion.js";
import { type Draft, draftOf, type Findings } from "./draft.js";
import type { Exercise } from "./exercise.js";
import { type Source, ts } from "./source.js";

/** What is needed of the engine, which lies in a higher layer. */
export interface Grading {
  kinds: PartKinds;
  grade(assignment: Assignment, submissions: Submission[]): Promise<Result[]>;
}

/** As many as the grader allows a solution. */
const STEPS_OF_A_SOLUTION = "limits: { steps: 250_000_000 }";
const TOO_HEAVY = ["endless-loop", "too-slow", "memory"];
const ORDERS = ["within parts", "across parts"] as const;

/** Loads a draft in a folder of its own, so that one which fails leaves nothing in the course. */
async function load({ id }: Exercise, { files }: Draft, { kinds }: Grading): Promise<Assignment> {
  const from = realpathSync(mkdtempSync(join(tmpdir(), "gradekit-new-")));
  try {
    writeNewFiles(from, new Map([...files, ["package.json", '{ "type": "module" }']]));
    return await readAssignment(id, kinds, { from });
  } finally {
    remove(from);
  }
}

/** Whether a check's title can have come from this test. A title may be a template, or have blanks for `.each`. */
function mayBe({ call }: WrittenTest, { title }: CheckResult): boolean {
  const [written] = call.arguments;
  const pieces = ts.isTemplateExpression(written)
    ? [written.head.text, ...written.templateSpans.map(({ literal }) => literal.text)]
    : ts.isStringLiteralLike(written) && written.text.split(/%[a-z#]|\$[\w.]+/);
  if (!pieces) return false;
  const pattern = pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&")).join(".*");
  return new RegExp(`(^|: )${pattern}$`, "s").test(title);
}

interface Failed {
  isTooHeavy: boolean;
  /** The tests that it can be, by its title. */
  tests: (WrittenTest & { original: Source })[];
}

/** The tests that the solution fails. The grader stops at the first, so it is graded as if it were a student's. */
async function failedBySolution(exercise: Exercise, findings: Findings, grading: Grading): Promise<Failed[]> {
  const draft = draftOf(exercise, findings, [STEPS_OF_A_SOLUTION]);
  const assignment = await load(exercise, draft, grading);
  const [{ parts }] = await grading.grade({ ...assignment, solution: undefined }, [assignment.solution as Submission]);
  const written = draft.specs.flatMap(({ tests, original }) => tests.map((test) => ({ ...test, original })));
  return parts.flatMap(({ id, checks }) =>
    checks
      .filter(({ failure }) => failure)
      .map((check) => {
        const alike = written.filter((test) => mayBe(test, check));
        const ofPart = alike.filter(({ call }) => call.getText().includes(id));
        return { isTooHeavy: TOO_HEAVY.includes(check.failure?.kind ?? ""), tests: ofPart.length > 0 ? ofPart : alike };
      }),
  );
}

/** The grader's words name files of the course, which the teacher has not seen yet. */
function inTeachersTerms(error: UserError, exercise: Exercise, { specs }: Draft, place?: string): UserError {
  const paths = pathsOf(exercise.id, exercise.mainFile);
  const names = [
    ...specs.map(({ converted, original }) => [
      converted.path,
      place?.startsWith(`${original.path}:`) ? place : original.path,
    ]),
    [paths.solution, exercise.solution.path],
  ];
  const message = error instanceof AssignmentFault ? error.fault : error.message;
  return new UserError(names.reduce((text, [ours, theirs]) => text.replaceAll(ours, () => theirs), message));
}

/** Changes the findings so that the starter earns less. It throws if nothing can. */
function learnFromStarter(exercise: Exercise, findings: Findings, { parts }: Result): void {
  const earning = parts.filter(({ score }) => score > 0).map(({ id }) => id);
  if (!exercise.starter && !findings.starterPasses) findings.starterPasses = true;
  else if (earning.length < parts.length) findings.given.push(...earning);
  else if (exercise.starter)
    throw new UserError(
      `${exercise.starter.path}: this starter passes every test, so there is nothing to earn. Name the file that students start from, or leave out --starter.`,
    );
  else
    throw new UserError(
      `${exercise.tests[0].path}: these tests pass before any code is written, so there is nothing to earn.`,
    );
}

/** Leaves skipped those skipped tests that are too heavy even for the solution. Gives the others that it fails. */
async function skipTooHeavy(exercise: Exercise, findings: Findings, grading: Grading): Promise<Failed[]> {
  // Whatever keeps the draft from being graded at all is told by the trial that follows.
  const failed = await failedBySolution(exercise, findings, grading).catch(() => []);
  const isOptional = ({ isTooHeavy, tests }: Failed): boolean =>
    isTooHeavy && tests.length === 1 && tests[0].wasSkipped;
  const optional = failed.filter(isOptional).map(({ tests }) => tests[0].call);
  const known = findings.tooHeavy.size;
  for (const call of optional) findings.tooHeavy.add(call);
  // A part that uses a failing one was not tried yet.
  return findings.tooHeavy.size > known ? skipTooHeavy(exercise, findings, grading) : failed;
}

/** Drafts the assignment until the solution gets full marks and the starter none, or says why that cannot be. */
export async function provenDraft(exercise: Exercise, grading: Grading): Promise<{ draft: Draft; findings: Findings }> {
  const findings: Findings = { tooHeavy: new Set(), given: [], starterPasses: false };
  const failed = await skipTooHeavy(exercise, findings, grading);
  const ordersLeft = failed.some(({ isTooHeavy }) => !isTooHeavy) ? [...ORDERS] : [];
  let refusal: UserError | undefined;
  for (;;) {
    const draft = draftOf(exercise, findings);
    const outcome = await load(exercise, draft, grading)
      .then((assignment) => grading.grade(assignment, [starterOf(assignment)]))
      .catch((error: unknown) => (error instanceof UserError ? error : Promise.reject(error)));
    if (outcome instanceof UserError) {
      const [first] = failed[0]?.tests ?? [];
      refusal ??= inTeachersTerms(outcome, exercise, draft, first?.original.placeOf(first.call));
      findings.order = ordersLeft.shift();
      if (!findings.order) throw refusal;
    } else if (outcome[0].score === 0) return { draft, findings };
    else if (outcome[0].score === null) throw new UserError(`The starter could not be graded. ${outcome[0].reason}`);
    else learnFromStarter(exercise, findings, outcome[0]);
  }
}
