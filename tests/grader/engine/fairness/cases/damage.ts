// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { append, body, onOneLine, prepend, unindented, whole } from "../../../../support/submissions.js";
import { afterRead, ending, ONLY_PLAY, tooLong } from "./places.js";

const NO_PARENTHESIS = ["if (word[i] === guess)", "if (word[i] === guess"];

export const damageStaysLocal = [
  ["an endless loop for some input", "checkAndUpdate", ["let found = false;", "let found = false; while (!word.includes(guess));"]],
  ["an endless loop that catches", "isWordGuessed=0", body("isWordGuessed", "for (;;) try { while (true); } catch {}")],
  ["a helper that prints without end", "isWordGuessed=0", body("isWordGuessed", 'while (true) console.log("again");')],
  ["runaway recursion", "isValidGuess=0", body("isValidGuess", "return isValidGuess(guess);")],
  ["runaway memory", "getWordToDisplay=0", body("getWordToDisplay", "for (const all = []; ; ) all.push(word.repeat(9999));")],
  ["a helper that reads", "isValidGuess=0", body("isValidGuess", "return /[a-z]/.test(new Scanner().next());")],
  ["a helper that exits", "isWordGuessed", body("isWordGuessed", "if (guesses.includes(0)) return false; process.exit(0);")],
  ["a helper that needs Node", "isValidGuess=0", prepend('import { inspect } from "node:util";'), body("isValidGuess", "return inspect(guess) < 'z';")],
  ["a misspelled declaration", "isWordGuessed:slip", ["function isWordGuessed", "function isWordGuesed"]],
  ["an endless loop after an error", ONLY_PLAY, tooLong("while (typed.length > 1);")],
  ["a crash on a loss", /^play:end, play:last words$/, ["was ${secret}", "was ${secrte}"]],
  ["a broken constant that one helper needs", "isValidGuess:slip", prepend('const LETTERS = "abc".splitt("");'), body("isValidGuess", "return LETTERS.includes(guess);")],
];

export const syntaxErrorsStayLocal = [
  ["unindented", "checkAndUpdate:slip", NO_PARENTHESIS, unindented],
  ["on one line", "checkAndUpdate=0", NO_PARENTHESIS, onOneLine],
  ["with no export", "checkAndUpdate:slip", ["return found;\n}", "return found;"], [/export /g, ""]],
  ["in two functions", "isValidGuess:slip, checkAndUpdate:slip", NO_PARENTHESIS, ['"z";', '"z;']],
  ["a brace too few here and one too many there", "generateArrayOfGuesses:slip", ["zeros.push(0);\n  }", "zeros.push(0);"], ["return text;\n}", "return text;\n}\n}"]],
  ["an open template", "getWordToDisplay:slip", ['text = ""', "text = `"]],
  ["an open comment", "getWordToDisplay:slip", ['text = "";', 'text = ""; /* so far']],
  ["an open comment, before a closed one", "isValidGuess=0", ['"z";', '"z"; /* so far'], ["export function gen", "/** Zeros. */\nexport function gen"]],
  ["curly quotes", "isValidGuess:slip", ['"a"', "“a”"]],
  ["a line of Java", "checkAndUpdate:slip", ["let i = 0", "int i = 0"]],
  ["a header in Java", "isWordGuessed=0", ["export function isWordGuessed(guesses: number[]): boolean", "public static boolean isWordGuessed(int[] guesses)"]],
  ["a function in Python", "isWordGuessed=0", whole("isWordGuessed", "def isWordGuessed(guesses):\n    return 0 not in guesses")],
  ["a misspelled keyword", "isWordGuessed:slip", ["function isWordGuessed", "fucntion isWordGuessed"]],
  ["a name declared twice", "checkAndUpdate:slip", ["let found = false;", "let found = false; let found = true;"]],
  ["a const without a value", "checkAndUpdate:slip", ["let found = false;", "const found;"]],
  ["break outside a loop", "isWordGuessed=0", body("isWordGuessed", "guesses.forEach((mark) => { if (!mark) break; }); return true;")],
  ["await without async", ONLY_PLAY, afterRead("await null;")],
  ["an assignment to a call", "isValidGuess=0", body("isValidGuess", "return guess.toLowerCase() = guess;")],
  ["a bad regular expression", "isValidGuess=0", body("isValidGuess", "return /[z-a]/.test(guess);")],
  ["a reserved word as a name", "checkAndUpdate=0", [/found/g, "static"]],
  ["in play", ONLY_PLAY, ["while (lives > 0 &&", "while lives > 0 &&"]],
  ["an open template in play", ONLY_PLAY, ["10 lives.`", "10 lives."]],
  ["a missing { that closes play early", ONLY_PLAY, ["isWordGuessed(marks)) {", "isWordGuessed(marks))"]],
  ["a } too many early in play", ONLY_PLAY, ["let lives = 10;", "let lives = 10; }"]],
  ["the end of play cut off", "play=0", ending("if (lives > 0"), [/\}\n$/, ""]],
  ["in a function that nothing calls", "", append("function spare( {\n  return 1;\n}")],
  ["in a function that play calls", ONLY_PLAY, append("function say(text) {\n  console.log(text;\n}"), tooLong('say("Too long.");')],
  ["in an import", ONLY_PLAY, ['"./words.js"', '"./words.js']],
];
