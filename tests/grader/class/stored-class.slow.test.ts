import { join } from "node:path";
import { expect, test } from "vitest";
import { decide } from "../../../grader/class/reopen.js";
import { readStoredClass } from "../../../grader/class/stored-class-file.js";
import { writeOutputs } from "../../../grader/class/write-outputs.js";
import { gradekit, KIT } from "../../support/cli.js";
import { filesIn } from "../../support/marks.js";
import { scratchFolder } from "../../support/scratch.js";

test("every output can be made again from the stored class, and adjusted without grading", async () => {
  const [out, again, adjusted] = [join(scratchFolder(), "marks"), scratchFolder(), scratchFolder()];
  const { exitCode } = await gradekit(["batch", "guess-the-word", join(KIT, "examples/class"), "--out", out]);
  expect(exitCode).toBe(0);
  const { gradekit: _version, ...graded } = readStoredClass(join(out, ".gradekit-class.json"), "class");
  await writeOutputs(again, decide(again, graded));
  expect(filesIn(again)).toEqual(filesIn(out));

  const { student, submission, attempts } = graded.work.find(({ result }) => result.score > 1);
  expect(attempts[0].submission).toEqual(submission);
  const written = [{ student: student.id, target: "total", mark: 1, reason: "Agreed" }];
  const { results } = await writeOutputs(adjusted, { ...decide(adjusted, graded), written });
  expect(results.submissions.find(({ id }) => id === student.id).score).toBe(1);
  expect(filesIn(adjusted)[".gradekit-class.json"]).toBe(filesIn(out)[".gradekit-class.json"]);
});
