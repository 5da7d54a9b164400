import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderTrace } from "../../../../grader/report/trace-text.js";
import { loadTask } from "../../../support/own-course.js";
import { body, edited, grade, PLAIN } from "../../../support/submissions.js";

const sums = await loadTask({
  fields: 'parts: [{ id: "sumTo", points: 10 }]',
  solution: "export function sumTo(n: number): number { return (n * (n + 1)) / 2; }",
  spec: `describe("sumTo", () => {
    test("should add up", () => { student.sumTo(1); expect(student.sumTo(300)).toBe(45150); });
  });`,
});

/** The trace's text, with each run of spaces as one. It must fit a terminal. */
async function traced(source, assignment, part) {
  const { trace, reason } = await grade(source, assignment, { trace: { part } });
  const text = trace ? renderTrace(trace) : `${reason}`;
  expect(text.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(text.split("\n").length).toBeLessThan(120);
  return text.replace(/ +/g, " ");
}

const sumTo = (code) => traced(`export function sumTo(n: number): number {\n${code}\n}`, sums);

test("a long loop keeps its first and last rounds, and ends with the answer against what was wanted", async () => {
  const text = await sumTo("let sum = 0\nfor (let i = 1; i < n; i++) sum += i\nreturn sum");
  expect(text).toContain(
    ".ts\n 1 | sumTo(n) // n = 300\n 2 | let sum = 0 // sum = 0\n 3 | for (let i = 1; i < n; i++) // i = 1, true",
  );
  expect(text).toContain("// sum = 10\n … 293 more rounds …\n 3 | for (let i = 1; i < n; i++) // i = 298, true");
  expect(text).toMatch(
    /i = 300, false\n 4 \| return sum \/\/ returns 44850\n\n should return 45150\n yours returned 44850/,
  );
});

test("deep recursion keeps its top and its bottom, on the way down and back", async () => {
  const text = await sumTo("if (n === 1) return 0;\nreturn n + sumTo(n - 1);");
  expect(text).toMatch(/n = 300.*… \d+ more calls ….*n = 1\n.*returns 0.*… \d+ more calls ….*returns 45149/s);
});

test.for([
  ["an endless loop", "let i = 1;\nwhile (i !== n) i += 7;\nreturn i;", /i = 8\n.*more rounds.*the trace stops here/s],
  ["a loop with no rounds", "for (const one of []) return one;", /2 \| for \(const one of \[\]\)\n\n should return/],
  ["endless recursion", "return n === 1 ? 1 : sumTo(n + 1);", /n = 301.*more calls/s],
  ["a crash", "const all: any = [];\nreturn n === 1 || all[0].length;", /all\[0\].length;\n\nIt crashed on line 3/],
  [
    "callbacks",
    "return [...Array(n).keys()].reduce((sum, i) => sum + i, 0);",
    /sum = 0, i = 1.*294 more calls.*returns 44850/s,
  ],
  [
    "labels, do, switch and catch",
    "out: for (const [a] of [[1], [1]]) do { switch (a) { case 1: continue out; } } while (true)\ntry { throw 5 } catch (e) { return e }",
    /a = 1.*switch \(a\) \/\/ is 1.*a = 1.*catch \(e\) \/\/ e = 5.*returns 5/s,
  ],
])("it follows %s", async ([, code, shown]) => {
  expect(await sumTo(code)).toMatch(shown);
});

test("a game has what is printed and typed in its place, and steps over functions that pass", async () => {
  const text = await traced(edited(PLAIN, ["if (!hit) lives--", "if (hit) lives--"]));
  expect(text).toMatch(/prints: Lives: 10\. Guess\?\n.*scanner\.next\(\);\n we type: u\n.*typed = "u"/);
  expect(text).toMatch(
    /hit = true.*if \(hit\) \/\/ true\n.*lives--; \/\/ lives = 9.*Here we expected the number of lives left, 10/s,
  );
  expect(text).toContain("marks = [0, 1, 0, 0, 1, 0, 0]");
  expect(text).not.toContain("found = ");
});

test("methods show their fields", async () => {
  const solution = readFileSync("solution/shopping-till/shopping-till.ts", "utf8");
  const text = await traced(edited(solution, ["this.quantityOf(order.item) + ", ""]), "shopping-till");
  expect(text).toMatch(/this\.quantities = Map \{"apple" => 3\}.*"apple" => 1\}.*should return 4/s);
});

test("a script is followed from its top", async () => {
  const source =
    'import { Scanner } from "./scanner.js"\nconst bill = new Scanner().nextLine()\nasync function show() { await 0; console.log(bill + "!") }\nshow()';
  expect(await traced(source, "tip-split")).toMatch(
    /we type: (\S+)\n.*bill = "\1".*console\.log\(bill \+ "!"\)\n prints: \1!/s,
  );
});

test("it takes the part that is asked for, and has nothing to show where no code failed", async () => {
  const twoWrong = edited(PLAIN, body("isValidGuess", "return guess > 'a';"), [
    "!guesses.includes",
    "guesses.includes",
  ]);
  expect(await traced(twoWrong)).toMatch(/^isValidGuess should/);
  expect(await traced(twoWrong, undefined, "isWordGuessed")).toMatch(/^isWordGuessed should/);
  for (const source of [PLAIN, edited(PLAIN, body("isValidGuess", "return (;"))])
    expect((await grade(source, undefined, { trace: {} })).trace).toBeUndefined();
});
