import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { basisOf } from "../../../grader/class/reuse/basis.js";
import { runBatch } from "../../../grader/class/run-batch.js";
import { runMerge } from "../../../grader/class/run-merge.js";
import { readStoredClass, storedClassJson } from "../../../grader/class/stored-class-file.js";
import { loadAssignment } from "../../../grader/engine/load-assignment.js";
import { filesIn } from "../../support/marks.js";
import { scratchFolder, writeFiles } from "../../support/scratch.js";

const now = vi.hoisted(() => ({ folder: "", graded: [] }));

vi.mock("../../../grader/engine/load-assignment.js", async (original) => {
  const { loadAssignment } = await original();
  return { loadAssignment: (id) => loadAssignment(id, { from: now.folder }) };
});

vi.mock("../../../grader/support/kit.js", async (original) => {
  const kit = await original();
  const builtFile = (path) => (/^(command|runtime)$/.test(path) ? join(now.folder, "dist", path) : kit.builtFile(path));
  return { ...kit, builtFile };
});

// Each submission begins with a comment that names it.
vi.mock("../../../grader/engine/pool/grade-all.js", () => ({
  gradeAll: async ({ id, parts }, submissions, { onResult } = {}) =>
    submissions.map(({ main, files }, at) => {
      now.graded.push(/^\/\/ (.*)/.exec(files[main])[1]);
      const checks = ["works", "called-again"].map((name) => ({
        id: `twice/${name}`,
        title: name,
        points: 5,
        passed: true,
      }));
      const marked = parts.map(({ id, points }) => ({ id, score: points, maxScore: points, checks }));
      const result = { assignment: id, score: 20, maxScore: 20, parts: marked, helpers: [], notes: [], hash: "abc" };
      onResult?.(result, at, !files[main].includes("unrepeatable"));
      return result;
    }),
}));

const code = (name) => `// ${name}\nexport function twice(n: number): number {\n  return n * 2;\n}\n`;
const SPEC = `import { expect, test } from "vitest";
import { twice } from "../../solution/task/task.js";
test("works", () => expect(twice(2)).toBe(4));\n`;
const DEFINITION = `export default {
  title: "Task", parts: [{ id: "twice", points: 10 }], ownTests: { points: 10 }, provided: ["given.ts"], data: ["data.txt"],
};`;
const FILES = {
  "assignments/task/assignment.ts": DEFINITION,
  "assignments/task/given.ts": "export const given = 1;",
  "assignments/task/data.txt": "one",
  "assignments/task/starter/task.test.ts": "// Write tests",
  "solution/task/task.ts": code("solution"),
  "solution/task/task.test.ts": 'import { twice } from "./task.js";\ntwice(1);',
  "tests/task/public.spec.ts": SPEC,
  "dist/command/main.js": "",
  "dist/runtime/grader.cjs": "",
  "class/ann/task.ts": `${code("ann")}import "./more.js";\nimport "./given.js";`,
  "class/ann/more.ts": "export {};",
  "class/bob/task.ts": code("bob"),
};

const at = (path) => join(now.folder, path);
const change = (files) => writeFiles(now.folder, files);

/** Gives the names of the submissions that were graded. */
async function batch(options = {}, download = "class") {
  now.graded = [];
  await runBatch("task", at(download), { out: at("marks"), ...options });
  return now.graded;
}

beforeEach(async () => {
  now.folder = scratchFolder(FILES);
  expect(await batch()).toEqual(["ann", "bob"]);
});

test("unchanged work is not graded again, run after run, and the outputs are the same bytes", async () => {
  const first = filesIn(at("marks"));
  expect([await batch(), await batch({ workers: 3 })]).toEqual([[], []]);
  expect(filesIn(at("marks"))).toEqual(first);
});

test("it makes no difference where the course lies", async () => {
  const moved = scratchFolder();
  cpSync(now.folder, moved, { recursive: true });
  now.folder = moved;
  expect(await batch()).toEqual([]);
});

test.for([
  ["the main file", { "class/ann/task.ts": `${FILES["class/ann/task.ts"]} ` }],
  ["an imported file", { "class/ann/more.ts": "export const more = 1;" }],
  ["their own tests", { "class/ann/task.test.ts": 'import { twice } from "./task.js";\ntwice(3);' }],
  ["their copy of a provided file", { "class/ann/given.ts": "export const given = 1;\nexport const other = 2;" }],
])("a student is graded again after a change to %s", async ([, files]) => {
  change(files);
  expect(await batch()).toEqual(["ann"]);
});

test.for(["my-task.ts", "task.js"])("the same text is graded again as %s", async (name) => {
  change({ [`renamed/bob/${name}`]: code("bob") });
  expect(await batch({}, "renamed")).toEqual(["bob"]);
});

test("a classmate's result is never used", async () => {
  change({ "class/cy/task.ts": code("bob") });
  expect(await batch()).toEqual(["bob"]);
});

const FAULT = { code: "n * 2", becomes: "n * 3" };

test.for([
  ["tests/task/public.spec.ts", SPEC.replace("toBe", "toEqual")],
  ["tests/task/hidden.spec.ts", SPEC],
  ["solution/task/task.ts", code("solution").replace("n * 2", "n + n")],
  ["assignments/task/assignment.ts", DEFINITION.replace("Task", "Other")],
  ["assignments/task/given.ts", "export const given = 2;"],
  ["assignments/task/data.txt", "two"],
  ["assignments/task/starter/task.test.ts", "// Write more tests"],
  ["assignments/task/accepted-faults.json", JSON.stringify([{ in: "twice", ...FAULT, reason: "None" }])],
  ["tests/task/faulty-versions.json", JSON.stringify([{ title: "it triples", ...FAULT }])],
  ["dist/runtime/grader.cjs", "// another build"],
  ["dist/command/main.js", "// another build"],
])("everybody is graded again after a change to %s", async ([path, text]) => {
  change({ [path]: text });
  expect(await batch()).toEqual(["ann", "bob"]);
});

test("everybody is graded again after a change to a package that a spec imports", async () => {
  change({ "tests/task/public.spec.ts": `import "cases";\n${SPEC}`, "node_modules/cases/index.js": "exports.n = 1;" });
  await batch();
  expect(await batch()).toEqual([]);
  change({ "node_modules/cases/index.js": "exports.n = 2;" });
  expect(await batch()).toEqual(["ann", "bob"]);
});

test("everybody is graded again under another Node", async () => {
  const spy = vi.spyOn(process, "versions", "get").mockReturnValue({ ...process.versions, node: "99.0.0" });
  onTestFinished(() => spy.mockRestore());
  expect(await batch()).toEqual(["ann", "bob"]);
});

test("other options of grading are another basis", async () => {
  const assignment = await loadAssignment("task");
  expect(basisOf(assignment, { marksOnly: true })).not.toBe(basisOf(assignment, {}));
});

test("nothing is reused where a spec can read what lies outside it, and the teacher is told", async () => {
  change({ "tests/task/public.spec.ts": `import { readFileSync } from "node:fs";\n${SPEC}readFileSync("cases.txt");` });
  const { notices } = await runBatch("task", at("class"), { out: at("marks") });
  expect(notices).toEqual([expect.stringContaining("uses node:fs")]);
  expect(await batch()).toEqual(["ann", "bob"]);
});

test("a result that might not come again is not reused", async () => {
  change({ "class/bob/task.ts": code("unrepeatable") });
  expect([await batch(), await batch()]).toEqual([["unrepeatable"], ["unrepeatable"]]);
});

function rewriteStored(edit) {
  const path = at("marks/.gradekit-class.json");
  const { gradekit: _version, ...stored } = readStoredClass(path, "class");
  edit(stored.work[0]);
  writeFileSync(path, [...storedClassJson(stored)].join(""));
}

test("a stored class that was edited by hand is not used", async () => {
  const path = at("marks/.gradekit-class.json");
  writeFileSync(path, readFileSync(path, "utf8").replace('"score":20', '"score":19'));
  expect(await batch()).toEqual(["ann", "bob"]);
});

test.for([
  ["was changed, with the file's hash put right", (work) => work.result.score--],
  ["has no seal, as from an earlier release", (work) => delete work.seals],
])("a result is not reused that %s", async ([, edit]) => {
  rewriteStored(edit);
  expect(await batch()).toEqual(["ann"]);
});

test("a check can be waived without grading the solution, but only one that the solution has", async () => {
  const waive = (check) =>
    change({ "marks/overrides.csv": `student,part,mark,reason\neverybody,${check},waive,Unclear\n` });
  waive("twice/works");
  expect(await batch()).toEqual([]);
  waive("twice/called-again");
  await expect(batch()).rejects.toThrow("there is no check");
});

test("earlier attempts are reused, and graded once a policy can make them count", async () => {
  change({ "attempts/ann/Revision 1/task.ts": code("first"), "attempts/ann/Revision 2/task.ts": code("second") });
  change({ "attempts/bob/task.ts": code("bob") });
  change({ "policy.yaml": "attempt: best\n" });
  expect(await batch({}, "attempts")).toEqual(["second"]);
  expect(await batch({ policy: at("policy.yaml") }, "attempts")).toEqual(["first"]);
  expect(await batch({}, "attempts")).toEqual([]);
  await batch({ policy: at("policy.yaml"), out: at("whole") }, "attempts");
  expect(filesIn(at("marks"))[".gradekit-class.json"]).toBe(filesIn(at("whole"))[".gradekit-class.json"]);
});

test("a shard reuses its results, and so does a batch into the folder of their merge", async () => {
  const shard = (index) => batch({ out: at(`shard-${index}`), shard: { index, count: 2 } });
  expect([await shard(1), await shard(2), await shard(1)]).toEqual([["ann"], ["bob"], []]);
  await runMerge([at("shard-1"), at("shard-2")], { out: at("merged") });
  expect(await batch({ out: at("merged") })).toEqual([]);
  expect(filesIn(at("merged"))).toEqual(filesIn(at("marks")));
});
