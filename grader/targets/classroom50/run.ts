// What autograder.py starts, in the student's checkout.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { gradeAll } from "../../engine/pool/grade-all.js";
import { THIS_RUNTIME } from "../../engine/pool/runtime.js";
import { readSubmission } from "../../intake/read-submission.js";
import type { Assignment } from "../../model/assignment.js";
import type { Result } from "../../model/result.js";
import { renderSummary, verbatim } from "../../report/ci/summary.js";
import { remove } from "../../support/remove.js";
import { runCommand } from "../../support/run-command.js";
import { asJson } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { handoutAssignment } from "../handout/student/handout.js";
import { classroom50Result, noMarks } from "./result.js";

const NOTICE = "**This covers the public checks only.** Your teacher may also run hidden ones.";

/** The commit's own time, so that grading it again does not make it late. */
function whenSubmitted(): Date {
  const { stdout } = spawnSync("git", ["log", "-1", "--format=%ct"], { encoding: "utf8" });
  return Number(stdout) ? new Date(Number(stdout) * 1000) : new Date();
}

/** The result, or else why there is nothing to grade. That is the student's to fix, and no failure of the grader. */
async function gradeCheckout(assignment: Assignment): Promise<Result | UserError> {
  const submission = await readSubmission(".", assignment).catch((error) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  if (submission instanceof UserError) return submission;
  const [result] = await gradeAll(assignment, [submission], { runtime: THIS_RUNTIME });
  if (result.score === null) throw new UserError(`${result.reason}`);
  return result;
}

await runCommand("Not graded", async () => {
  // The student may have committed files, or links, of these names.
  for (const name of ["result.json", "release-body.md"]) remove(name);
  const assignment = handoutAssignment();
  const outcome = await gradeCheckout(assignment);
  const [marks, body] =
    outcome instanceof UserError
      ? [noMarks(assignment), `## Nothing to grade\n\n${verbatim(outcome.message)}\n`]
      : [outcome.parts, renderSummary(outcome, [NOTICE])];
  writeFileSync("result.json", asJson(classroom50Result(marks, whenSubmitted(), process.env)));
  writeFileSync("release-body.md", body);
});
