import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { filesOf, loadAndProve } from "../../../../grader/targets/handout/files.js";
import { givenIn, givenOf, renderStudentPage } from "../../../../grader/targets/page/document.js";
import { beyondHandout } from "../../../../grader/verify/claims/page.js";
import { gradekit } from "../../../support/cli.js";
import { courseOf } from "../../../support/javascript-course.js";
import { scratchFolder } from "../../../support/scratch.js";
import { pageOf } from "../../../support/student-page.js";

function courseWith(check, more = {}) {
  const spec = `import { sumTo } from "../../solution/task/task.js";\ndescribe("sumTo", () => test("should add", () => { ${check} }));`;
  const solution = "export function sumTo(n) { return n === 0 ? 0 : n + sumTo(n - 1); }";
  return scratchFolder(
    courseOf('parts: [{ id: "sumTo", points: 1 }]', spec, { "solution/task/task.js": solution, ...more }),
  );
}

test.for([
  ["a module of Node's", 'expect(sumTo(require("node:os").EOL.length * 0)).toBe(0);', "node:os"],
  ["a global of Node's", 'expect(sumTo(Buffer.byteLength("ab"))).toBe(3);', "Buffer is not defined"],
  ["a deep recursion", "expect(sumTo(2000)).toBe(2001000);", "a few hundred calls"],
])("refuses public checks that need %s", async ([, check, why]) => {
  const cwd = courseWith(check);
  const { exitCode, stderr } = await gradekit(["page", "task", "--out", "task.html"], { cwd });
  expect(stderr).toContain("cannot run in a browser");
  expect(stderr).toContain(why);
  expect([exitCode, existsSync(join(cwd, "task.html"))]).toEqual([2, false]);
});

test("replaces an earlier page, and no other file", async () => {
  const cwd = courseWith("expect(sumTo(2)).toBe(3);", {
    "old.html": await pageOf("guess-the-word"),
    "mine.html": "Mine",
  });
  const write = (out) => gradekit(["page", "task", "--out", out], { cwd });
  for (const [out, why] of [
    ["mine.html", "is there already"],
    ["tests", "is a folder"],
    ["task.txt", "ends in .html"],
    ["mine.html/task.html", "cannot be written"],
  ])
    expect(await write(out)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(why) });
  expect(readFileSync(join(cwd, "mine.html"), "utf8")).toBe("Mine");
  expect((await write("old.html")).exitCode).toBe(0);
  expect(givenIn(readFileSync(join(cwd, "old.html"), "utf8")).assignment.id).toBe("task");
});

test("a page is under 4 MB, keeps the licences, and differs from another only in what verify looks at", async () => {
  const pages = [await pageOf("guess-the-word"), await pageOf("playlist")];
  expect(Buffer.byteLength(pages[0])).toBeLessThan(4e6);
  for (const name of ["@codemirror/view", "preact", "markdown-it", "quickjs", "Microsoft Corporation"])
    expect(/<pre id="gradekit-licences"[^<]*/.exec(pages[0])[0]).toContain(name);
  const [one, other] = pages.map((page) => page.replace(/<title>[^<]*|id="gradekit-given">[^<]*/g, ""));
  expect(one === other).toBe(true);
  expect(`${gunzipSync(Buffer.from(/id="gradekit-worker">([^<]*)/.exec(one)[1], "base64"))}`).not.toContain(
    "isWordGuessed",
  );
});

test("verify finds whatever a page holds beyond its handout", async () => {
  const [assignment, whole] = [await loadAndProve("guess-the-word", {}), await loadAssignment("guess-the-word")];
  const [handout, given] = [filesOf(assignment), givenOf(assignment)];
  expect(beyondHandout(await pageOf("guess-the-word"), handout)).toEqual([]);
  const leaking = {
    assignment: { ...given.assignment, code: whole.code, solution: whole.solution },
    task: "The answer",
  };
  expect(beyondHandout(renderStudentPage(leaking, ""), handout)).toEqual([
    'the field "code"',
    'the field "solution"',
    "The answer",
  ]);
});
