// The last step of setup.sh: an image that cannot grade should fail its build, not the first student.

import { gradeAll } from "../../engine/pool/grade-all.js";
import { THIS_RUNTIME } from "../../engine/pool/runtime.js";
import { hasFullMarks } from "../../model/result.js";
import { runCommand } from "../../support/run-command.js";
import { UserError } from "../../support/user-error.js";
import { readSettings } from "./settings.js";

await runCommand("setup.sh", async () => {
  const { assignment } = readSettings();
  if (!assignment.solution) throw new UserError(`${assignment.id} has no solution to try the autograder with.`);
  const [result] = await gradeAll(assignment, [assignment.solution], { runtime: THIS_RUNTIME });
  if (!hasFullMarks(result)) {
    throw new UserError(result.reason ?? `The solution gets only ${result.score} of ${result.maxScore} here.`);
  }
  process.stdout.write(`The autograder is ready: the solution of ${assignment.id} gets full marks.\n`);
});
