import { describe, expect, test } from "vitest";
import { findSubmission } from "../../../../grader/intake/pick/pick.js";
import { readSubmission } from "../../../../grader/intake/read-submission.js";
import { scratchFolder } from "../../../support/scratch.js";

const file = (role) => ({ role, text: "" });
const SHAPES = {
  id: "shapes",
  mainFile: "shapes.ts",
  graded: ["Shape", "Square"],
  files: { "shapes.ts": file("student"), "big-square.ts": file("student"), "shapes.test.ts": file("tests") },
};
const SHAPE = "export class Shape { area() { return 1 + 1; } }";
const SQUARE = 'import { Shape } from "./shapes.js";\nexport class Square extends Shape { side() { return 2 * 2; } }';
const TESTS = 'import { Shape } from "./shapes.js";\ntest("area", () => {});';
const ALL = { "shapes.ts": SHAPE, "big-square.ts": SQUARE, "shapes.test.ts": TESTS };

describe("an assignment of several files", () => {
  test.for([
    ["as they are asked for", "shapes.ts", "big-square.ts", "shapes.test.ts"],
    ["renamed by a download", "shapes (1).ts", "big-square-1.ts", "shapes-2.test.ts"],
    ["named in another style", "src/Shapes.ts", "src/BigSquare.ts", "tests/shapes.spec.ts"],
  ])("has each found %s, without a doubt", async ([, shape, square, tests]) => {
    const found = await findSubmission(scratchFolder({ [shape]: SHAPE, [square]: SQUARE, [tests]: TESTS }), SHAPES);
    expect(found).toMatchObject({ submission: { main: "shapes.ts", files: ALL }, flags: [] });
  });

  test("has the others found where the main one has another name", async () => {
    const found = await findSubmission(scratchFolder({ "ann.ts": SHAPE, "big-square.ts": SQUARE }), SHAPES);
    expect(found.submission).toEqual({ main: "shapes.ts", files: { "shapes.ts": SHAPE, "big-square.ts": SQUARE } });
  });

  test.for(["big-square.ts", "shapes.test.ts"])("is graded with %s alone", async (name) => {
    const folder = scratchFolder({ [name]: ALL[name] });
    const submission = { main: name, files: { [name]: ALL[name] } };
    expect(await findSubmission(folder, SHAPES)).toMatchObject({ submission });
    expect(await readSubmission(folder, SHAPES)).toMatchObject(submission);
  });

  test("is read whole when one of its files is named", async () => {
    expect(await readSubmission(`${scratchFolder(ALL)}/big-square.ts`, SHAPES)).toMatchObject({
      main: "shapes.ts",
      files: ALL,
    });
  });
});

test("a script under another name is found by its printing", async () => {
  const script = { id: "greet", mainFile: "greet.ts", graded: [], files: { "greet.ts": file("student") } };
  const folder = scratchFolder({ "week1.ts": "console.log(1 + 1);", "notes.ts": "// to do" });
  expect(await findSubmission(folder, script)).toMatchObject({ gradedFile: "week1.ts", flags: [] });
});
