import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ASSIGNMENT = "guess-the-word";
export const FILE = `${ASSIGNMENT}.ts`;

export const SOLUTION = readFileSync(join("solution", ASSIGNMENT, FILE), "utf8");

/** Mistakes that beginners make, each an edit of the solution. */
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

export const WITH_ONE_MISTAKE = MISTAKES.map((mistake) => edited(SOLUTION, mistake));

export const runawayOf = (number) =>
  distinct(edited(SOLUTION, RUNAWAYS[Math.floor(number / 10) % RUNAWAYS.length]), number);

const repeated = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join("\n");
const fiveLines = (at) =>
  `function h${at}(x: number): number {\n  let y = x + ${at};\n  if (y > 3) y--;\n  return y;\n}`;
const letterAllowed = (at) => `  if (guess === "${String.fromCharCode(97 + (at % 25))}") return true;`;

/** Work in which a search for the wrong line has far too much to try. */
export const COSTLY = {
  longFile:
    edited(SOLUTION, ["word.length; position++) {\n    // The", "word.length - 1; position++) {\n    // The"]) +
    repeated(400, fiveLines),
  manyIfs: edited(SOLUTION, [
    '  return guess >= "a" && guess <= "z";',
    `${repeated(200, letterAllowed)}\n  return false;`,
  ]),
  recursions: SOLUTION.replace(
    /export function (\w+)\((.*)\): .*\{\n/g,
    (header, name, parameters) => `${header}  ${name}(${parameters.replace(/: [\w[\]]+/g, "")});\n`,
  ),
};
