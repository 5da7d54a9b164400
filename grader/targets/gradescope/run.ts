// What run_autograder starts, with the autograder's root folder as its argument.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gradeAll } from "../../engine/pool/grade-all.js";
import { THIS_RUNTIME } from "../../engine/pool/runtime.js";
import { findSubmission } from "../../intake/pick/pick.js";
import { asJson } from "../../support/text.js";
import { writeWhole } from "../../support/write-whole.js";
import { type GradescopeResults, gradescopeResults, nothingToGrade } from "./results.js";
import { readSettings } from "./settings.js";

async function gradeFolder(folder: string): Promise<GradescopeResults> {
  const { assignment, hiddenChecks } = readSettings();
  // A folder that cannot be listed is the platform's fault, and must not pass for an empty upload.
  readdirSync(folder);
  const { submission, gradedFile, flags, reason } = await findSubmission(folder, assignment);
  if (!submission) return nothingToGrade(reason ?? `There is no ${assignment.mainFile}.`, assignment.mainFile);
  const [result] = await gradeAll(assignment, [submission], { runtime: THIS_RUNTIME });
  if (result.score === null) throw new Error(result.reason);
  const remarks = [`Graded ${gradedFile ?? submission.main}.`, ...flags.map((flag) => flag.reason)];
  return gradescopeResults({ ...result, score: result.score }, hiddenChecks, remarks);
}

try {
  const root = process.argv[2];
  writeWhole(join(root, "results/results.json"), asJson(await gradeFolder(join(root, "submission"))));
} catch (error) {
  process.stderr.write(`Not graded, and no score was written: ${(error as Error).message}\n`);
  process.exitCode = 2;
}
