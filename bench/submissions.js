import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const ASSIGNMENT = "guess-the-word";
export const FILE = `${ASSIGNMENT}.ts`;

/** Mistakes that beginners make, each an edit of the solution. One submission in three has one. */
const MISTAKES = [
  ['guess <= "z"', 'guess < "z"'],
  [
    "if (word[position] === guess) {\n      display",
    "if (word[position] === guess && guesses[position] === 1) {\n      display",
  ],
  ["isInWord = true;", "return true;"],
  ["lives > 0 &&", "lives > 1 &&"],
  [
    "console.log(getWordToDisplay(word, guesses, guess));",
    "console.log(getWordToDisplay(word, guesses, guess).toLowerCase());",
  ],
  ["!isValidGuess(guess)", "!/[a-z]/.test(guess)"],
  ["(mark) => mark === 1);", "(mark) => mark === 1;"],
];

/** Ways never to finish: in a helper and in the game, in the script's own loop and inside a built-in. */
const RUNAWAYS = [
  ["position++) {\n    // The guess", "position + 1) {\n    // The guess"],
  [
    "return new Array<number>(word.length).fill(0);",
    "const all = []; while (word.length > 0) all.push(0); return all;",
  ],
  ["return new Array<number>(word.length).fill(0);", "let all: number[] = []; for (;;) all = [...all, 0];"],
  ["const guess = scanner.next();", 'const guess = "never read";'],
  [
    "let isInWord = false;",
    "let isInWord = false; for (const hoard = []; ; ) hoard.push(new Array(100000).fill(word));",
  ],
];

function edited(source, [before, after]) {
  if (!source.includes(before)) throw new Error(`The solution no longer holds: ${before}`);
  return source.replace(before, () => after);
}

/** No two are the same, in their names or their messages. */
function distinct(source, number) {
  const name = `${number}`.replace(/\d/g, (digit) => "bcdfghjklm"[digit]);
  return source
    .replace(/\b(position|display|scanner)\b(?!\.js)/g, `$1${number}`)
    .replace("Welcome!", `Welcome, ${name}!`);
}

/** With `runaways`, one submission in ten loops for ever or eats memory. */
function variantOf(number, runaways) {
  const solution = readFileSync(join("solution", ASSIGNMENT, FILE), "utf8");
  if (runaways && number % 10 === 5) return edited(solution, RUNAWAYS[Math.floor(number / 10) % RUNAWAYS.length]);
  return number % 3 === 1 ? edited(solution, MISTAKES[Math.floor(number / 3) % MISTAKES.length]) : solution;
}

export const sourceOf = (number) => distinct(variantOf(number, false), number);

/** The first submission with each of the mistakes. */
export const MISTAKE_NUMBERS = MISTAKES.map((_, at) => 3 * at + 1);

/** Writes a folder of folders. */
export function writeClass(folder, size, { runaways = false } = {}) {
  for (let number = 0; number < size; number++) {
    mkdirSync(join(folder, `s${number}`), { recursive: true });
    writeFileSync(join(folder, `s${number}`, FILE), distinct(variantOf(number, runaways), number));
  }
  return folder;
}
