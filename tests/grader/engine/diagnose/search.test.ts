import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { problemsOf } from "../../../../grader/model/problems.js";
import { renderResult } from "../../../../grader/report/terminal.js";
import { loadTask } from "../../../support/own-course.js";
import { edited, gradeEach, PLAIN } from "../../../support/submissions.js";

const marked = ({ excerpt }) => excerpt?.text.slice(excerpt.start, excerpt.start + excerpt.length);
const problemsIn = (result) => problemsOf(result).map(({ failure }) => failure);
const told = (failure) => `${failure.location?.line} ${failure.cause?.id} ${marked(failure)}`;
const handout = async () => ({
  ...(await loadAssignment("guess-the-word", { publicOnly: true })),
  solution: undefined,
});
const HANDOUT = await handout();

// biome-ignore format: a case to a line
const MISTAKES = [
  ["47 wrong-bound lives >= 0", ["lives > 0 &&", "lives >= 0 &&"]],
  ["18 wrong-number 1", ["let i = 0", "let i = 1"]],
  ["21 returns-too-early return true;", ["found = true;", "return true;"]],
  ["38 wrong-way-round guesses.includes(0)", ["!guesses.includes", "guesses.includes"]],
  ["47 wrong-operator lives > 0 || !isWordGuessed(marks)", ["lives > 0 &&", "lives > 0 ||"]],
  ["30 wrong-method toLowerCase", ["guess.toUpperCase", "guess.toLowerCase"]],
  ["10 if-for-while if", ["while (zeros", "if (zeros"]],
  ["52 wrong-way-out break;", ['long.");\n      continue;', 'long.");\n      break;']],
  ["31 missing-else guesses[at] === 1", ["else if (guesses[at] === 1)", "if (guesses[at] === 1)"]],
  ["32 wrong-text \"_\"", ['"-"', '"_"']],
  ["54 deciding-test ", ["isValidGuess(typed)", "isValidGuess(secret)"]],
  ["45 wrong-number 9", ["let lives = 10", "let lives = 9"]],
  ["58 wrong-order checkAndUpdate(typed, marks, secret)", ["(secret, marks, typed);\n    if", "(typed, marks, secret);\n    if"]],
  ["46 line-too-many console.log(secret);", ["  console.log(`Hello", "  console.log(secret); console.log(`Hello"]],
];

describe.for([
  ["with the solution", "guess-the-word"],
  ["in a handout", HANDOUT],
])("%s", ([, assignment]) => {
  test.for(MISTAKES)("one mistake is one problem: %s", async ([expected, ...edits]) => {
    const [result] = await gradeEach([edited(PLAIN, ...edits)], assignment);
    expect(problemsIn(result).map(told)).toEqual([expected]);
  });
});

test("two mistakes in one function are two problems", async () => {
  const [result] = await gradeEach([edited(PLAIN, ['>= "a"', '> "a"'], ['<= "z"', '<= "z" || guess === "7"'])]);
  expect(problemsIn(result).map(({ cause }) => cause?.id)).toEqual(["wrong-bound", expect.any(String)]);
});

test("the edit is for the teacher, and the terminal shows the line and a question", async () => {
  const source = edited(PLAIN, ["let i = 0", "let i = 1"]);
  const [[teachers], [students]] = [await gradeEach([source]), await gradeEach([source], HANDOUT)];
  expect(problemsIn(teachers)[0].cause.mend.after).toEqual(["for (let i = 0; i < word.length; i++) {"]);
  expect(JSON.stringify(students)).not.toContain("let i = 0");
  const text = renderResult(teachers, { colour: false });
  expect(text).toContain("     18 | for (let i = 1; i < word.length; i++) {\n                       ^\n");
  expect(text).not.toContain("let i = 0");
});

test("a guess says that it is one", async () => {
  const [stuck] = await gradeEach([
    edited(PLAIN, ["let lives = 10;", "let lives = 10, won = false;"], ["!isWordGuessed(marks)", "!won"]),
  ]);
  expect([marked(problemsIn(stuck)[0]), problemsIn(stuck)[0].cause.idea]).toEqual([
    "won",
    expect.stringContaining("probably"),
  ]);
});

test("a number is not blamed because a product with 0 happens to pass", async () => {
  const source = edited(PLAIN, ["getRandomWord(seed)", "getRandomWord(seed || Math.ceil(Math.random() * 1000))"]);
  const [result] = await gradeEach([source]);
  expect(problemsIn(result).length).toBeGreaterThan(0);
  expect(problemsIn(result).map(marked)).not.toContain("1000");
});

test("only a number that is a position gets the hint about positions", async () => {
  const task = await loadTask({
    fields: 'parts: [{ id: "answer", points: 4 }]',
    solution:
      "export function answer(all: number[]) {\n  let product = 1;\n  for (const one of all) product *= one;\n  return product + all.length;\n}\n",
    spec: 'describe("answer", () => test.for([[[2, 3], 8], [[5], 6]])("of %j", ([all, it]) => expect(student.answer(all)).toBe(it)));',
  });
  const [result] = await gradeEach([task.solution.files[task.mainFile].replace("= 1", "= 0")], task);
  expect(problemsIn(result).map(told)).toEqual(["2 wrong-number 0"]);
  expect(problemsIn(result)[0].hint).not.toContain("Position");
});

describe("code that is stopped", () => {
  test("is shown the loop that never ends, and not a sound one that was running", async () => {
    const spin =
      "  let turn = 0;\n  while (turn < 3) {\n    generateArrayOfGuesses(secret);\n    for (const _ of secret);\n  }\n  let lives";
    const [result] = await gradeEach([edited(PLAIN, ["  let lives", spin], ["lives--", "lives -= secret.length"])]);
    expect(problemsIn(result)[0]).toMatchObject({
      kind: "endless-loop",
      location: { line: 46 },
      excerpt: { text: "while (turn < 3) {" },
    });
  });

  test("is shown the call that made a sound function crash", async () => {
    const [result] = await gradeEach([
      edited(PLAIN, ["generateArrayOfGuesses(secret)", "generateArrayOfGuesses(JSON.parse('null'))"]),
    ]);
    expect(problemsIn(result)[0]).toMatchObject({ kind: "crash", location: { line: 44 } });
  });
});

test("a recursion without a base case is shown its call", async () => {
  const source = "export function reverse(text: string): string {\n  return reverse(text.slice(1)) + text[0];\n}\n";
  const [result] = await gradeEach([source], "recursion");
  expect(problemsIn(result).map(told)).toContain("2 no-base-case reverse(text.slice(1))");
});

test.for(["Empty", "RangeError"])("an Error that should be a %s is found at its throw", async (wanted) => {
  const throwing = (name) =>
    `export class Empty extends Error {}\nexport function answer() {\n  throw new ${name}("none");\n}\n`;
  const task = await loadTask({
    fields: 'parts: [{ id: "answer", points: 4 }]',
    solution: throwing(wanted),
    spec: `describe("answer", () => test("refuses", () => expect(student.answer).toThrow(${wanted.replace("Empty", "student.Empty")})));`,
  });
  const [result] = await gradeEach([throwing("Error")], task);
  expect(problemsIn(result).map(told)).toEqual(["3 wrong-error-class Error"]);
});

test("an edit that fixes one part of a script and breaks another is not offered", async () => {
  const script = `import { Scanner } from "./scanner.js";
const ask = (what) => (console.log(what), Number(new Scanner().nextLine()));
const [bill, percent, people] = [ask("Bill?"), ask("Tip?"), ask("People?")];
const tip = bill * percent / 100;
if (people === 0) console.log("Somebody has to pay!");
else console.log(\`Tip \${tip.toFixed(2)}, total \${(bill + tip).toFixed(2)}, each \${((bill + tip) / people).toFixed(2)}\`);
`;
  const [result] = await gradeEach([script], "tip-split");
  expect(problemsIn(result).map(({ location }) => location.line)).toEqual([5]);
});

test("a long function is searched where its run went wrong", async () => {
  const padding = "    if (lives > 99) console.log(lives + 1, secret.length - 1);\n".repeat(25);
  const source = edited(PLAIN, ["if (!hit) lives--;", `${padding}if (hit) lives--;`]);
  const [result] = await gradeEach([source]);
  expect(result.reason ?? problemsIn(result)[0].cause.id).toBe("wrong-way-round");
});
