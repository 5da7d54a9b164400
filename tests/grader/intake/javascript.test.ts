import { join } from "node:path";
import { expect, test } from "vitest";
import { readClass } from "../../../grader/intake/download/read-class.js";
import { readSubmission } from "../../../grader/intake/read-submission.js";
import { loadCourse, SYSTEMS, totalsCourse } from "../../support/javascript-course.js";
import { scratchFolder } from "../../support/scratch.js";

const { solution, maths } = SYSTEMS.CommonJS;
const load = () => loadCourse(totalsCourse(SYSTEMS.CommonJS));

async function classOf(files) {
  const { students } = await readClass(scratchFolder(files), await load(), []);
  return students.map(({ student, submission }) => [student.id, Object.keys(submission?.files ?? {}), student.flags]);
}

test("JavaScript is what the class was asked for, so nobody is flagged for it", async () => {
  const students = await classOf({
    "class/ann/task.js": solution,
    "class/ann/lib/maths.js": maths,
    "class/bob/src/Task (1).js": `require("./extra");\n${solution}`,
    "class/bob/src/extra.js": "",
    "class/cy/task.js.txt": solution,
  });
  expect(students).toEqual([
    ["ann", ["task.js"], []],
    ["bob", ["task.js", "extra.js"], []],
    ["cy", ["task.js"], []],
  ]);
});

test("a loose JavaScript file is a student's work", async () => {
  expect(await classOf({ "ann.js": solution, "bob.js": solution })).toEqual([
    ["ann", ["task.js"], []],
    ["bob", ["task.js"], []],
  ]);
});

test("one file keeps its name, and a changed provided file in a subfolder is noticed", async () => {
  const folder = scratchFolder({ "mine.js": solution, "lib/maths.js": `${maths}exports.floor = Math.floor;\n` });
  const { files, editedProvided } = await readSubmission(join(folder, "mine.js"), await load());
  expect([Object.keys(files), editedProvided]).toEqual([["mine.js"], { "lib/maths.js": ["floor"] }]);
});
