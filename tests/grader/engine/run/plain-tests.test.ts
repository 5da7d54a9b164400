import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { PlainTests } from "../../../../grader/engine/run/plain-tests.js";
import { body, edited, gradeEach, PLAIN } from "../../../support/submissions.js";
import { FARES, HIDDEN, loadFares, SOLUTION } from "../../../support/verify-course.js";

async function answersOf(register, isWanted) {
  const plain = new PlainTests();
  return (await plain.collect(() => register(plain), isWanted)).map((run) => run({}));
}

/** The mere name of a hook sends every file to vitest's runner. */
const onRunner = (assignment) => ({ ...assignment, code: `${assignment.code}\n// beforeEach` });

test("fills a describe after the code around it, and keeps the order of the source", async () => {
  const answers = await answersOf((spec) => {
    let late = "too early";
    spec.describe("outer", () => {
      const seen = late;
      spec.test("first", () => seen);
      spec.describe("inner", async () => {
        await null;
        spec.test("second", () => 2);
      });
      spec.test("third", () => 3);
    });
    late = 1;
  });
  expect(answers).toEqual([1, 2, 3]);
});

test("spreads the rows of each only where all are arrays, and those of for never", async () => {
  const answers = await answersOf((spec) => {
    spec.test.each([[1, 2]])("", (...given) => given);
    spec.test.each([[1, 2], 3])("", (...given) => given);
    spec.test.for([[1, 2]])("", (row) => row);
  });
  expect(answers).toEqual([[1, 2], [[1, 2]], [3], [1, 2]]);
});

test("chooses among the outermost describes alone", async () => {
  const register = (spec) => {
    spec.describe("wanted", () => spec.describe("other", () => spec.test("", () => "in")));
    spec.describe("other", () => spec.test("", () => "out"));
  };
  expect(await answersOf(register, (title) => title === "wanted")).toEqual(["in"]);
});

test.for([
  ["the context", (spec) => spec.test("", ({ task }) => task)],
  ["the context of a row", (spec) => spec.test.for([1])("", (_row, { task }) => task)],
  ["options", (spec) => spec.test("", { tags: [] }, () => {})],
  ["a template", (spec) => spec.test.each`a ${1}`("", () => {})],
  ["a modifier", (spec) => spec.test.skipIf(false)("", () => {})],
])("leaves %s to vitest's runner", async ([, register]) => {
  await expect(answersOf(register)).rejects.toThrow(TypeError);
});

describe("with and without vitest's runner", () => {
  test("guess-the-word gives the same results", async () => {
    const assignment = await loadAssignment("guess-the-word");
    const sources = [
      PLAIN,
      assignment.files[assignment.mainFile].text,
      edited(PLAIN, ["lives > 0 &&", "lives > 1 &&"]),
      edited(PLAIN, ["found = true;", "return true;"]),
      edited(PLAIN, body("isWordGuessed", "for (;;);")),
      edited(PLAIN, ["const hit =", "const hit = ("]),
    ];
    const results = await gradeEach(sources, assignment);
    expect(new Set(results.map(({ score }) => score)).size).toBeGreaterThan(4);
    expect(await gradeEach(sources, onRunner(assignment))).toEqual(results);
  });

  test("a function can be a title, and a spec's variables start afresh for each student", async () => {
    const fares = await loadFares({
      [HIDDEN]: [
        'describe("fare", () => {',
        `const ages = [18]; describe(student.fare, () => {
          test("should use up its list", () => expect(student.fare(ages.pop())).toBe(70));`,
      ],
    });
    const sources = [FARES[SOLUTION], FARES[SOLUTION].replace("return 70;", "return age ? 70 : 0;")];
    for (const assignment of [fares, onRunner(fares)]) {
      expect((await gradeEach(sources, assignment)).map(({ score }) => score)).toEqual([10, 10]);
    }
  });
});
