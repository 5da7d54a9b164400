// The last step of setup.sh: an image that cannot grade should fail its build, not the first student.
import { gradeAll } from "../pool/grade-all.js";
import { hasFullMarks } from "../result/result.js";
import { readSettings } from "./settings.js";

const { assignment } = readSettings();
if (!assignment.solution) throw new Error(`${assignment.id} has no solution to check the autograder with.`);

const [result] = await gradeAll(assignment, [assignment.solution], { workers: 1 });
if (hasFullMarks(result)) {
  process.stdout.write(`The autograder is ready: the solution of ${assignment.id} gets full marks.\n`);
} else {
  const outcome =
    result.reason ?? `It gets ${result.score} of ${result.maxScore}. Run gradekit verify, and export again.`;
  process.stderr.write(`The solution of ${assignment.id} does not get full marks here. ${outcome}\n`);
  process.exitCode = 1;
}
