import { expect, test } from "vitest";
import { failuresOf } from "../../../support/own-course.js";
import { append, edited, grade, lossesOf, PLAIN, prepend } from "../../../support/submissions.js";
import { CALLBACKS, PROMISES, RIGHT, SHOW } from "./scripts.js";

const gradeScript = (script: string) => grade(`${script}\n${SHOW}`, "tip-split");

test.for(Object.entries(RIGHT))("full marks and no note: %s", async ([, script]) => {
  const result = await gradeScript(script);
  expect([lossesOf(result), result.notes, failuresOf(result)[0]]).toEqual(["", [], undefined]);
});

test("a ticking clock does not keep the lines from being typed, and a time limit does not run out first", async () => {
  const timers = "const tick = setInterval(() => {}, 100), limit = setTimeout(() => process.exit(), 60_000);";
  const script = `${timers} ${RIGHT.promisify} clearInterval(tick); clearTimeout(limit);`;
  expect(lossesOf(await gradeScript(script))).toBe("");
});

test("what a script shows as it exits counts", async () => {
  const script = `${CALLBACKS} const lines = []; rl.on("line", (line) => lines.push(line));`;
  expect(lossesOf(await gradeScript(`${script} process.on("exit", () => show(...lines));`))).toBe("");
});

// biome-ignore format: a table
test.for([
  ["questions that do not wait for each other", "ends too early", `${CALLBACKS} for (const q of "ABC") rl.question(q, show);`],
  ["a question after close", "readline was closed", `${PROMISES} await rl.question("A"); rl.close(); await rl.question("B");`],
  ["an error in a listener", "Error: oops", `${CALLBACKS} rl.on("line", () => { throw new Error("oops"); });`],
  ["an error in an async listener", "Error: oops", `${CALLBACKS} rl.on("line", async () => { await 0; throw new Error("oops"); });`],
  ["an error in an async answer", "Error: oops", `${CALLBACKS} rl.question("A", async () => { throw new Error("oops"); });`],
  ["an endless loop after an await", '"line":2', `${PROMISES} await rl.question("A");\nfor (let i = 0; ; ) i = Math.abs(i);`],
  ["a function that is not there", "uses readline.createReader", 'import readline from "readline"; readline.createReader();'],
])("%s fails as it does in Node", async ([, told, script]) => {
  const result = await gradeScript(script);
  expect(result.score).toBe(0);
  expect(JSON.stringify(failuresOf(result)[0])).toContain(told);
});

const BY_READLINE = [
  prepend(PROMISES),
  ["export function play(seed: number): void", "export async function play(seed: number): Promise<void>"],
  ["scanner.next()", 'await rl.question("")'],
];

test("a game is played through a reader that the file opens, and closes, while it loads", async () => {
  const result = await grade(edited(PLAIN, ...BY_READLINE, append("await play(3);\nrl.close();")));
  expect(result.parts.find(({ id }) => id === "play").checks.filter(({ failure }) => failure?.conversation)).toEqual(
    [],
  );
  expect(result.score).toBeGreaterThan(90);
});

test("a function that is given no input is told so when it asks for some", async () => {
  const source = `${PROMISES} export async function readWords() { return [await rl.question("Path?")]; }`;
  expect(failuresOf(await grade(source, "word-count"))[0].headline).toBe("readWords waits for input");
});
