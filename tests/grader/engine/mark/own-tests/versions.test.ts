import { expect, test } from "vitest";
import { leaksIn } from "../../../../../grader/verify/leaks.js";
import { loadTask, scoresOf } from "../../../../support/own-course.js";
import { grade } from "../../../../support/submissions.js";
import { loadFares } from "../../../../support/verify-course.js";

const SOLUTION = `export function steps(n: number): number {
  let count = 0;
  while (n > 0) {
    n -= 2;
    count++;
  }
  return count;
}
`;
const HEAD = 'import { expect, test } from "vitest";\nimport { steps } from "./task.js";\n';
const TESTS = `${HEAD}test("some", () => expect([0, 1, 4, 5].map(steps)).toEqual([0, 1, 2, 3]));\n`;
const VERSIONS = "tests/task/faulty-versions.json";

function taskWith(files = {}) {
  return loadTask({
    fields: 'parts: [{ id: "steps", points: 10 }], ownTests: { points: 10 }, limits: { steps: 1_000_000 }',
    solution: SOLUTION,
    spec: 'describe("steps", () => test.for([[4, 2], [5, 3]])("%i", ([n, count]) => expect(student.steps(n)).toBe(count)));',
    files: { "solution/task/task.test.ts": TESTS, ...files },
  });
}

const withVersions = (...entries) =>
  taskWith({ [VERSIONS]: JSON.stringify(entries.map((one) => ({ title: "x", ...one }))) });
const marked = (tests, task) => grade(`${SOLUTION}// file: task.test.ts\n${HEAD}${tests}`, task);
const titlesIn = ({ parts }) => parts[1].checks.map(({ title }) => title);

test("without the teacher's versions, faults are planted, in words that quote no code", async () => {
  // As on Gradescope, the assignment has been through JSON.
  const task = JSON.parse(JSON.stringify(await taskWith()));
  const weak = await marked('test("zero", () => expect(steps(0)).toBe(0));', task);
  expect(titlesIn(weak)[0]).toBe("should catch fault 1, where steps has a wrong number or other fixed value");
  expect(weak.parts[1].score).toBeGreaterThan(0);
  expect(weak.parts[1].score).toBeLessThan(10);
  const strong = await marked(
    'test.for([0, 1, 2, 3, 4, 5])("%i", (n) => expect(steps(n)).toBe(Math.ceil(n / 2)));',
    task,
  );
  expect(scoresOf(strong)).toEqual([10, 10]);

  const accepted = [{ in: "steps", code: "count = 0", becomes: "count = 1", reason: "To see it left out." }];
  const fewer = await marked("", await taskWith({ "assignments/task/accepted-faults.json": JSON.stringify(accepted) }));
  expect(titlesIn(fewer)).toHaveLength(titlesIn(weak).length - 1);
});

test.for(["", "throw new Error();"])(
  "a version that loops or throws is caught only by a test that asserts: %s",
  async (becomes) => {
    const task = await withVersions({ code: "n -= 2;", becomes });
    expect(scoresOf(await marked('test("a", () => { steps(4); }); test("b", () => expect(1).toBe(1));', task))).toEqual(
      [10, 0],
    );
    expect(
      scoresOf(await marked('test("a", () => { steps(4); }); test("b", () => expect(steps(4)).toBe(2));', task)),
    ).toEqual([10, 10]);
  },
);

test.for([
  [{ code: "n += 2", becomes: "" }, /entry 1: its "code" must be in the solution once, and is there 0 times/],
  [{ code: "count", becomes: "" }, /is there 3 times. Quote more/],
  [{ code: "n > 0", becomes: "n >" }, /entry 1: with its "becomes", task.ts/],
  [{ code: "n > 0" }, /entry 1, "becomes"/],
  [{ code: "export function", becomes: "nope(); export function" }, /entry 1: .* does not compile or load/],
  [{ code: "n > 0", becomes: "n >= 1" }, /entry 1: solution\/task\/task.test.ts does not catch a version in which x/],
])("a faulty version %j is refused", async ([entry, told]) => {
  await expect(withVersions(entry).then((task) => marked("", task))).rejects.toThrow(told);
});

test("a solution whose own test fails is refused", async () => {
  const task = await taskWith({ "solution/task/task.test.ts": TESTS.replace("2, 3]", "2, 2]") });
  await expect(marked("", task)).rejects.toThrow(/task.test.ts:3: The test "some" does not pass/);
});

test("faulty versions in a handout are a leak", async () => {
  const text = JSON.stringify([1, 2].map((n) => ({ title: `fault ${n}`, code: "age < 18", becomes: `age < 1${n}` })));
  const leaks = leaksIn(new Map([["notes.txt", text]]), await loadFares({ "tests/fares/faulty-versions.json": text }));
  expect(leaks.map(({ source }) => source)).toEqual(["tests/fares/faulty-versions.json"]);
});
