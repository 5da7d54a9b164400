import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { problemsOf } from "../../../../grader/model/problems.js";
import { renderResult } from "../../../../grader/report/terminal.js";
import { loadTask } from "../../../support/own-course.js";
import { body, edited, gradeEach, PLAIN } from "../../../support/submissions.js";

/** The first problem: the text of its line, what is underlined there, and what was seen. */
async function firstOf(source, assignment) {
  const [result] = await gradeEach([source], assignment);
  const { excerpt, cause } = problemsOf(result)[0].failure;
  return { line: excerpt?.text, underlined: excerpt?.length, seen: cause?.idea };
}

const at = (line, seen) => ({
  line: expect.stringContaining(line),
  underlined: 0,
  seen: expect.stringContaining(seen),
});

const answering = (solution, checks) =>
  loadTask({
    fields: 'parts: [{ id: "answer", points: 4 }]',
    solution,
    spec: `describe("answer", () => { ${checks.map((check, number) => `test("case ${number}", () => { ${check} });`).join("")} });`,
  });

describe("where no small edit helps, the recording names the statement", () => {
  test("a wrong answer: the return, with its values", async () => {
    const source = edited(PLAIN, body("getWordToDisplay", "return word + guesses.length + guess;"));
    expect(await firstOf(source)).toEqual(at("return word + guesses.length", 'with word = "'));
  });

  test("a wrong value: the last write, followed back through copies", async () => {
    const task = await answering("export const answer = (n: number) => n * n + 7;", [
      "expect(student.answer(3)).toBe(16)",
      "expect(student.answer(10)).toBe(107)",
    ]);
    const source =
      "export function answer(n: number) {\n  const made = n + 40;\n  const copy = made;\n  return copy;\n}";
    expect(await firstOf(source, task)).toEqual(at("const made", "made got the value 43 here, with n = 3"));
  });

  test("a number that was changed in a copy", async () => {
    const source = `${edited(PLAIN, ["lives--", "loseOne(lives)"])}\nfunction loseOne(left: number) {\n  left = left - 1;\n  console.log("Miss.");\n  return left;\n}`;
    expect(await firstOf(source)).toEqual(
      at("left = left - 1", "left became 9 here, but that is a copy. The lives on line 59 is still 10"),
    );
  });

  test("a game that ends too early: the line that ended it", async () => {
    const source = edited(PLAIN, ["if (!hit) lives--;", "if (hit) {\n      process.exit();\n    } else lives -= 2;"]);
    expect(await firstOf(source)).toEqual(at("process.exit()", "ended it while there was more to read"));
  });

  test("an answer that nobody takes", async () => {
    const source = `export function sumDigits(n: number): number {
  let total = n % 10;
  if (n > 9) {
    sumDigits(Math.floor(n / 10));
  }
  return total * 1;
}`;
    const [result] = await gradeEach([source], "recursion");
    const { failure } = problemsOf(result).find(({ parts }) => parts.includes("sumDigits"));
    expect(failure.location.line).toBe(4);
  });

  test("an object's wrong answer: the line that stored it, in an earlier call", async () => {
    const counter = (adding) => `export class answer {
  rows = [{ count: 0 }];
  add(more: number) {
    const row = this.rows[0];
    ${adding}
  }
  get count() {
    const row = this.rows[0];
    return row ? row.count : 0;
  }
}`;
    const task = await answering(counter("row.count += more * more + 5;"), [
      "const it = new student.answer(); it.add(3); expect(it.count).toBe(14)",
      "const it = new student.answer(); it.add(3); it.add(4); expect(it.count).toBe(35)",
    ]);
    expect(await firstOf(counter("row.count++;"), task)).toEqual(at("row.count++", "Later, line 9 gave 1"));
  });

  test("an error that the function catches itself", async () => {
    const task = await answering('export function answer(n: number) { if (n < 0) throw new Error("no"); return n; }', [
      "expect(() => student.answer(-1)).toThrow()",
      "expect(student.answer(2)).toBe(2)",
      "expect(student.answer(3)).toBe(3)",
    ]);
    const source =
      'export function answer(n: number) {\n  try {\n    if (n < 0)\n      throw new Error("no");\n  } catch {}\n  return n;\n}';
    expect(await firstOf(source, task)).toEqual(at("throw new Error", "a catch of your own"));
  });

  test("work that is left for later", async () => {
    const source = `import { createWriteStream } from "node:fs";
export function writeCounts(words: string[], path: string): void {
  const out = createWriteStream(path);
  for (const word of words) out.write(word + ",1\\n");
  out.end();
}`;
    const [result] = await gradeEach([source], "word-count");
    const { failure } = problemsOf(result).find(({ parts }) => parts.includes("writeCounts"));
    expect([failure.location.line, failure.cause.id]).toEqual([3, "runs-later"]);
  });

  test("a type error on a line that ran is the cause, and is not listed as costing nothing", async () => {
    const task = await answering("export const answer = (n: number) => n * n + 7;", [
      "expect(student.answer(3)).toBe(16)",
      "expect(student.answer(10)).toBe(107)",
    ]);
    const source = "export function answer(n: number) {\n  const size: number = [n];\n  return size;\n}";
    const [result] = await gradeEach([source], task);
    expect(problemsOf(result)[0].failure).toMatchObject({ location: { line: 2 }, cause: { id: "wrong-type" } });
    expect(renderResult(result, { colour: false })).not.toContain("cost no marks");
  });

  test("in a handout, the test that a wrong helper has decided, although that passes its public checks", async () => {
    const handout = { ...(await loadAssignment("guess-the-word", { publicOnly: true })), solution: undefined };
    const source = edited(PLAIN, body("isValidGuess", 'return "g".includes(guess);'));
    expect(await firstOf(source, handout)).toEqual(at("if (!isValidGuess(typed))", "This test was true"));
  });
});

test("a crash names what is not a function", async () => {
  const task = await answering("export const answer = (n: any) => n;", ["expect(student.answer(3)).toBe(3)"]);
  const [result] = await gradeEach(["export const answer = (n: any) => Math.abs(n.quux());"], task);
  expect(problemsOf(result)[0].failure.explanation).toContain("TypeError: n.quux is not a function");
});
