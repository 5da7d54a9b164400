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

const squarePlusSeven = () =>
  answering("export const answer = (n: number) => n * n + 7;", [
    "expect(student.answer(3)).toBe(16)",
    "expect(student.answer(10)).toBe(107)",
  ]);

describe("where no small edit helps, the recording names the statement", () => {
  test("a wrong answer: the return, with its values", async () => {
    const source = edited(PLAIN, body("getWordToDisplay", "return word + guesses.length + guess;"));
    expect(await firstOf(source)).toEqual(at("return word + guesses.length", 'with word = "'));
  });

  test("a wrong value: the last write, followed back through copies", async () => {
    const task = await squarePlusSeven();
    const source =
      "export function answer(n: number) {\n  const made = n + 40;\n  const copy = made;\n  return copy;\n}";
    expect(await firstOf(source, task)).toEqual(at("const made", "made got the value 43 here, with n = 3"));
  });

  test.for([
    [
      "through a parameter, to the caller",
      "const same = (given: number) => given;\nexport function answer(n: number) {\n  const made = n + 40;\n  return same(made);\n}",
      at("const made", "made got the value 43"),
    ],
    [
      "into a callback",
      "export function answer(n: number) {\n  let sum = 40;\n  [n].forEach((one) => {\n    sum += one;\n  });\n  return sum;\n}",
      at("sum += one", "sum went from 40 to 43"),
    ],
    [
      "to the counter of a for",
      "export function answer(n: number) {\n  let left = 40;\n  for (; left > 40 - n; left--) {}\n  return left;\n}",
      at("for (; left", "left went from 38 to 37"),
    ],
    [
      "to a call of itself whose answer a helper drops",
      "function down(n: number, sum: number) {\n  console.log(n);\n  if (n === 0) return sum;\n  down(n - 1, sum + 40);\n}\nexport const answer = (n: number) => down(n, 0);",
      at("down(n - 1", "Nothing was done with the answer of this call"),
    ],
  ])("a wrong value is followed %s", async ([, source, place]) => {
    expect(await firstOf(source, await squarePlusSeven())).toEqual(place);
  });

  test("a text that is wrong only in what joins it", async () => {
    const task = await answering('export const answer = (s: string) => [...s].map((c) => c + "-").join("");', [
      'expect(student.answer("ab")).toBe("a-b-")',
      'expect(student.answer("xyz")).toBe("x-y-z-")',
    ]);
    const source = 'export function answer(s: string) {\n  const all = s.split("");\n  return all.join("-");\n}';
    expect(await firstOf(source, task)).toEqual(at("all.join", 'This returned "a-b"'));
  });

  test("a variable that two objects share", async () => {
    const task = await answering("export class answer { n = 0; add() { this.n++; } count() { return this.n; } }", [
      "const it = new student.answer(); it.add(); expect(it.count()).toBe(1)",
      "const it = new student.answer(); it.add(); it.add(); new student.answer().add(); expect(it.count()).toBe(2)",
    ]);
    const source =
      "let n = 0;\nexport class answer {\n  constructor() { n = 0; }\n  add() { n++; }\n  count() { return n; }\n}";
    expect(await firstOf(source, task)).toEqual(at("n++", "declared on line 1, outside the class"));
  });

  test("a variable that one call leaves for the next", async () => {
    const task = await answering("export const answer = (n: number) => n * n;", [
      "expect(student.answer(3)).toBe(9)",
      "student.answer(3); expect(student.answer(4)).toBe(16)",
    ]);
    const source =
      "const all: number[] = [];\nexport function answer(n: number) {\n  all.push(n);\n  return all[0] ** 2;\n}";
    expect(await firstOf(source, task)).toEqual(at("all.push(n)", "So the next call starts with that value"));
  });

  test("an error where none is due: the test that led to it", async () => {
    const task = await answering("export const answer = (n: number) => n;", [
      "expect(() => student.answer(50)).not.toThrow()",
      "expect(student.answer(2)).toBe(2)",
      "expect(student.answer(3)).toBe(3)",
    ]);
    const source =
      'export function answer(n: number) {\n  if (String(n).endsWith("0"))\n    throw new Error("no");\n  return n;\n}';
    expect((await firstOf(source, task)).line).toContain("if (");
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
    const task = await squarePlusSeven();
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
