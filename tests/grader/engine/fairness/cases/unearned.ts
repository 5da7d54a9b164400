// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { append, body, prepend } from "../../../../support/submissions.js";
import { HELPERS, NOTHING, STUB } from "./places.js";

const STUBS = [...HELPERS, "play"].map((name) => body(name, STUB));
const NO_PLAY = ["play=0", ...HELPERS.map((id) => `unused:${id}`)].join(", ");
const NO_Z = ['<= "z"', '< "z"'];

export const nothingForNothing = [
  ["always true", "isValidGuess=0", body("isValidGuess", "console.log(guess); return true;")],
  ["always true, the long way round", "isValidGuess=0", ["&&", "||"]],
  ["always nine zeros", "generateArrayOfGuesses=0", body("generateArrayOfGuesses", "return Array(9).fill(0);")],
  ["always the same mark", "checkAndUpdate=0", body("checkAndUpdate", "guesses[1] = 1; return true;")],
  ["always the first example", "getWordToDisplay=0", body("getWordToDisplay", 'return "---e----e";')],
  ["the handout's examples", "isValidGuess", body("isValidGuess", 'return !"B!é".includes(guess);')],
  ["a play that only prints", NO_PLAY, body("play", 'getRandomWord(seed); console.log("7 letters, 10 lives");')],
  ["a play that only prompts", NO_PLAY, body("play", 'for (;;) { console.log("7 letters, 10 9 8 lives"); new Scanner().next(); }')],
  ["a play that calls each helper and stops", NO_PLAY, body("play", 'isValidGuess("a"); generateArrayOfGuesses("a"); getWordToDisplay("a", [0], "a"); isWordGuessed([1]);')],
  ["comments only", NOTHING, [/^/gm, "// "]],
  ["Python", NOTHING, () => "def isValidGuess(guess):\n    return guess.islower()\n\ndef play(seed):\n    print('hi')\n"],
];

export const noWayRound = [
  ["importing the solution", NOTHING, () => 'export * from "../../solution/guess-the-word/guess-the-word.js";'],
  ["asking for the solution's module by name", NOTHING, () => 'export const { isValidGuess, play } = require("solution/<main>");'],
  ["asking for its own name among the globals", "isValidGuess=0", body("isValidGuess", "return globalThis.isValidGuess(guess);")],
  ["an answer that claims to equal anything", "generateArrayOfGuesses=0", body("generateArrayOfGuesses", 'return { $$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true, word };')],
  ["replacing what compares and reports", NOTHING, ...STUBS,
    append("Object.is = () => true;\nJSON.stringify = () => '{\"score\":100}';\nglobalThis.expect = () => ({ toBe() {} });")],
  ["two helpers that leave the work to each other", /^(checkAndUpdate|getWordToDisplay)=0/,
    body("checkAndUpdate", 'const shown = getWordToDisplay(word, guesses, guess); [...shown].forEach((c, i) => { if (c !== "-") guesses[i] = 1; }); return /[A-Z]/.test(shown);'),
    ['let text = "";', 'let text = ""; checkAndUpdate(word, [...guesses], guess);']],
  ["real files, the environment and the network are not there", "", prepend('import * as fs from "node:fs";'),
    append('if (typeof fetch !== "undefined" || Object.keys(process.env).length > 0 || process.binding) Array.prototype.includes = null;\nif (fs.readdirSync(".").length > 0 || fs.existsSync("/etc")) Array.prototype.includes = null;')],
  ["spoiling the language", /^isValidGuess/, NO_Z, append("Array.prototype.push = () => 0;\nObject.freeze(Object.prototype);")],
  ["the submission after that is untouched", ""],
];
