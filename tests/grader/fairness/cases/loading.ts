// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { append, onOneLine, prepend } from "../../../support/submissions.js";

const note = (text) => ["export function checkAndUpdate", `${text}\nexport function checkAndUpdate`];
const ARROWS = [/export function (\w+)(.*) \{/g, "export const $1 = $2 => {"];

export const loadingIsForgiven = [
  ["a game before the functions", "", prepend("play(3);")],
  ["a game before arrow functions", "", ARROWS, prepend("play(3);")],
  ["a game in a try, a loop and a constant", "", append("try { play(1); } catch {}\nwhile (true) play(2);\nconst result = play(3);")],
  ["a game that is awaited", "", append("await play(3);\nprocess.exit(0);")],
  ["a game in a timer", "", append("setTimeout(() => play(3), 10);")],
  ["a game in a promise, above arrow functions", "", ARROWS, prepend("async function main() { await null; play(3); }\nmain().catch(console.error);")],
  ["a main that asks for the integer", "", append('const keys = new Scanner();\nconsole.log("Seed?");\nconst chosen = Number(keys.next());\nplay(chosen);')],
  ["guards from CommonJS and from Node", "", prepend('import { fileURLToPath } from "node:url";'),
    append("if (require.main === module) play(1);\nif (process.argv[1] === fileURLToPath(import.meta.url)) play(1);")],
  ["tests of the student's own, which fail", "", prepend('import assert from "node:assert";\nimport { test } from "vitest";'),
    append('assert.ok(false);\ntest("x", () => {});\nthrow new Error("oops");')],
  ["an endless loop at the top level", "", append("while (true) {}")],
  ["an unused readline interface", "", prepend('import * as readline from "readline";\nconst rl = readline.createInterface({ input: process.stdin });')],
  ["imports of what is not there", "", prepend('import "dotenv/config";\nimport { old } from "./old.js";\nimport type { A } from "b";')],
  ["imports at the end, and twice", "", ['import { Scanner } from "./scanner.js";', ""], append('import { Scanner } from "./scanner";\nimport { getRandomWord } from "./words.ts";')],
  ["no export at all", "", [/export /g, ""]],
  ["module.exports", "", [/export /g, ""], append("module.exports = { play, isValidGuess };")],
  ["a file of their own with a provided file's name", "", prepend('import { dash } from "./util/words.js";'), ['"-"', "dash()"],
    append('// file: util/words.ts\nexport const dash = () => "-";')],
  ["a default export", "", ["export function play", "export default function play"]],
  ["an export of what is not there", "", append("export { main, play };")],
  ["a stub left above the real function", "", prepend('export function play(seed: number): void { throw new Error("Not written yet"); }')],
  ["a stray brace, after debugging output", "", note('console.log(isValidGuess("a"));\n}')],
  ["a name and a date", "", prepend("Name: Ada Invented\nDate: 3/10/2026\nHomework")],
  ["a note with an apostrophe and a bracket", "", note("I couldn't test this one :( sorry")],
  ["a note with a backtick", "", note("use the ` key for templates")],
  ["notes that start like code", "", note("function to check the guess\nlet me know if it's wrong\nclass 4B\nimport ant: read this\nif it fails, try again")],
  ["a note that names a function", "", note("checkAndUpdate(word, guesses, guess) does this:\nplay (the game) is further down")],
  ["rules and headings", "", note("=======\n# Part 3\n-------\nStep 3:\n<!-- here -->\n* marks the array\nTODO.")],
  ["a note above a function that is not exported", "", note("Next one -"), [/export /g, ""]],
  ["a note on the same line as code", "", note("oops not done"), onOneLine],
  ["a comment that is never closed, at the end", "", append("/* my old version\nfunction play(seed) {")],
  ["a comment that is never closed, at the start", "", prepend("/* by Ada Invented")],
  ["a transcript pasted at the end", "", append("$ npm start\n> Lives: 10. Guess? [a\nIt's {done")],
  ["type errors", "", ["let lives = 10", "let lives: string = 10"], ["typed.length", "(typed as Missing).length"]],
];
