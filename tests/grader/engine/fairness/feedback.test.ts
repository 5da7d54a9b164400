// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { expect, test } from "vitest";
import { problemsOf } from "../../../../grader/model/problems.js";
import { renderResult } from "../../../../grader/report/terminal.js";
import { append, body, edited, grade, PLAIN, prepend, whole } from "../../../support/submissions.js";
import { afterRead, display, notAllowed, STUB } from "./cases/places.js";

async function feedbackOn(...edits) {
  const result = await grade(edited(PLAIN, ...edits));
  return { result, text: renderResult(result, { colour: false }) };
}

const WAITS_FOR_UPDATE = ["word[at] === guess", "guesses[at] === 1 && word[at] === guess"];

test.for([
  ["an endless loop", /isValidGuess never finishes guess-the-word.ts:\d+ .*isValidGuess\("g"\)/, body("isValidGuess", "while (true);")],
  ["deep recursion", "isValidGuess calls itself without end guess-the-word.ts:5", body("isValidGuess", "return isValidGuess(guess);")],
  ["a syntax error", /so it cannot run guess-the-word.ts:19 .* A \) is missing here/, ["=== guess) {", "=== guess {"]],
  ["an open template, where it opens", /ts:46 .* This string is never closed/, ["10 lives.`", "10 lives."]],
  ["an open comment, where it opens", /ts:28 .* This comment starts with/, ['text = "";', 'text = ""; /* so far']],
  ["a misspelled keyword", /ts:37 .* Did you mean function/, ["function isWordGuessed", "fucntion isWordGuessed"]],
  ["a brace that closes play early", /ts:45 .* one } too many here(?!.*crashed)/, ["lives = 10;", "lives = 10; }"]],
  ["await without async", "await works only inside an async function", afterRead("await null;")],
  ["a broken import, on its own line", /cannot run guess-the-word.ts:2 .* This string is never closed/, ['"./words.js"', '"./words.js']],
  ["a misspelled function", /ts:37 .*isWordGuesed.*Hint: .*isWordGuessed/, ["function isWordGuessed", "function isWordGuesed"]],
  ["a misspelled variable", /ts:63 .*secrte.*Did you mean secret\?/, ["was ${secret}", "was ${secrte}"]],
  ["a missing function", "guess-the-word.ts has no isWordGuessed(guesses).", whole("isWordGuessed", "")],
  ["an unwritten function", "isWordGuessed is not written yet", body("isWordGuessed", STUB)],
  ["a file of Java", "holds Java, and it must be TypeScript", () => "public class Game {\n  public static void play(int seed) {}\n}"],
  ["a line of Java", /ts:18 .* int i is how Java declares/, ["let i = 0", "int i = 0"]],
  ["a function in Python", /ts:37 .* This line is written in Python/, whole("isWordGuessed", "def isWordGuessed(g):\n    return 0 not in g")],
  ["an unsupported import", /play uses inquirer, which is not available.*provided Scanner/, prepend('import ask from "inquirer";'), ["scanner.next()", "ask()()"]],
  ["the commonest mistake", "Which does your code look at first", WAITS_FOR_UPDATE],
  ["a constant that looks like a known mistake", "It did the same in every check", body("getWordToDisplay", 'return "---e----e";')],
  ["an async helper", "a promise, as every async function returns", ["function isWordGuessed", "async function isWordGuessed"]],
  ["a variable that remembers", /isValidGuess\("b"\) isValidGuess\("c"\) .* Made by itself, the last call gives the right answer/,
    prepend("const SMALL = /[a-z]/g;"), body("isValidGuess", "return SMALL.test(guess);")],
  ["a helper that sorts the marks", "Which method that you call changes it", body("isWordGuessed", "return guesses.sort()[0] === 1;")],
  ["a winner who is told of a loss too", /but a winner sees ".* You win! Out of lives/, ["else console.log(`Out", "console.log(`Out"]],
  ["a semicolon before a function's body", /ts:37 .* A semicolon ends a statement/, [/(function isWordGuessed.*) \{/, "$1; {"]],
  ["a const without a value", /ts:28 .* A const must get its value/, ['let text = "";', "const text;"]],
  ["a global of Node's", "fetch uses the network, which your code may not do.", body("isValidGuess", "return fetch(guess);")],
  ["a call above a constant", /100 of 100.*isWordGuessed is called before line 38 has declared it/,
    prepend("isWordGuessed([1]);"), [/function isWordGuessed(.*) \{/, "const isWordGuessed = $1 => {"]],
  ["a turn of play", 'we typed "u" "b" after input 2, "b", yours showed | Lives: 9. Guess? expected the word as -u--u--', display("if (hit) console.log(SHOWN);")],
  ["an error that ends the game", "1. play ends too early", [/(Not allowed."\);\s*)continue/, "$1return"]],
  ["a helper that is never called", "isWordGuessed is never called", ["!isWordGuessed(marks)", "marks.includes(0)"]],
  ["a helper that no game reaches", "called on line 47, but no run of play gets there", ["!isWordGuessed(marks)", "(lives < 99 ? marks.includes(0) : isWordGuessed(marks))"]],
  ["a helper whose answer is dropped", "called on line 47, but its answer is not used", ["!isWordGuessed(marks)", "(isWordGuessed(marks), marks.includes(0))"]],
  ["a type error, told and not charged", /100 of 100.*ts:45: Type error. Type 'string' is not assignable/, ["lives = 10;", 'lives = 10, name: number = "";']],
  ["a game at the top level", /100 of 100.*ts:65: This line starts the game/, append("play(3);")],
  ["a stray note", /100 of 100.*ts:1: This looks like a note/, prepend("I did not finish this")],
  ["forgotten exports, in one note", /100 of 100.*isWordGuessed and play are not exported/, [/export /g, ""]],
])("explains %s", async ([, sentence, ...edits]) => {
  const { text } = await feedbackOn(...edits);
  expect(text.replace(/\s+/g, " ")).toMatch(sentence);
  expect(text).not.toMatch(/grader\/|<runtime>|\$[\da-f]{20}/);
});

test("gives a call to repeat, and marks where the answer differs", async () => {
  const { result } = await feedbackOn(WAITS_FOR_UPDATE);
  expect(problemsOf(result)).toMatchObject([{
    spared: ["play"],
    failure: {
      calls: ['getWordToDisplay("pineapple", [0, 0, 0, 1, 0, 0, 0, 0, 1], "i")'],
      comparison: { expected: '"-I-e----e"', actual: '"---e----e"', markers: "  ^" },
      location: { file: "guess-the-word.ts", line: 30 },
    },
  }]);
});

test("puts what cannot run before what is wrong", async () => {
  const { result } = await feedbackOn(['<= "z"', '< "z"'], ["includes(0);", "includes(0;"]);
  expect(problemsOf(result).map(({ failure }) => failure.kind)).toEqual(["syntax-error", "wrong-answer"]);
});

test("lets no terminal code of the student's into a result", async () => {
  const { result, text } = await feedbackOn(notAllowed('console.log("\\x1b[2J\\x07shown"); throw new Error("\\x1b[31mthrown");'));
  expect(text).toMatch(/\| shown\n[\s\S]*Error: thrown/);
  expect(JSON.stringify(result)).not.toMatch(/\\u001b|\\u0007/);
});
