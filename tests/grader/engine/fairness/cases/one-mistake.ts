// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { append, body, prepend, whole } from "../../../../support/submissions.js";
import { display, errors, HELPERS, miss, STUB, says } from "./places.js";

const NO_Z = ['<= "z"', '< "z"'];
const FIRST_ONLY = ["found = true;", "return true;"];
const ASKS_HELPER_FIRST = errors('if (!isValidGuess(typed)) { console.log(typed.length > 1 ? "Too long." : "Not allowed."); continue; }');

export const oneMistakeCostsOnce = [
  ["any letter is valid", "isValidGuess", body("isValidGuess", "return guess.toLowerCase() !== guess.toUpperCase();")],
  ["validity as a match", "isValidGuess=0", body("isValidGuess", "return guess.match(/[a-z]/);")],
  ["a regular expression that remembers", "isValidGuess", prepend("const SMALL = /[a-z]/g;"), body("isValidGuess", "return SMALL.test(guess);")],
  ["one zero too many", "generateArrayOfGuesses=0", ["length < word", "length <= word"]],
  ["one array for every call", "generateArrayOfGuesses", ["const zeros: number[] = [];", "zeros.length = 0;"], prepend("const zeros: number[] = [];")],
  ["the last position decides", "checkAndUpdate", [/found = true;\s*\}/, "found = true; } else found = false;"]],
  ["the other marks are wiped", "checkAndUpdate", ["let found = false;", "let found = false; guesses.fill(0);"]],
  ["the display gives the word away", "getWordToDisplay", ['text += "-"', "text += word[at]"]],
  ["one mark is enough", "isWordGuessed", ["!guesses.includes(0)", "guesses.includes(1)"]],
  ["a helper that sorts the marks", "isWordGuessed", body("isWordGuessed", "return guesses.sort()[0] === 1;")],
  ["an async helper", "isWordGuessed=0", ["function isWordGuessed", "async function isWordGuessed"]],
  ["all five unwritten", HELPERS.map((id) => `${id}=0`).join(", "), ...HELPERS.map((name) => body(name, STUB))],
  ["all five deleted", HELPERS.map((id) => `${id}=0`).join(", "), ...HELPERS.map((name) => whole(name, ""))],
  ["a right helper on a wrong one", "checkAndUpdate", FIRST_ONLY,
    body("getWordToDisplay", 'const all = [...guesses]; checkAndUpdate(word, all, guess); return [...word].map((c, i) => (!all[i] ? "-" : c === guess ? c.toUpperCase() : c)).join("");')],
  ["a wrong helper in a table filled at the top level", "isValidGuess", NO_Z, append("const checks = {};\nchecks.valid = isValidGuess;"), ["!isValidGuess(typed)", "!checks.valid(typed)"]],
  ["a display that is printed, not returned", "getWordToDisplay=0", ["return text;", "console.log(text);"], display("SHOWN;")],
  ["a wrong helper that counts the lives", "checkAndUpdate", FIRST_ONLY, ["let lives = 10;", ""], append("let lives = 10;"), ["return found;", "lives--; return found;"], miss("")],
  ["parameters in another order, in play too", "checkAndUpdate:slip", ["word: string, guesses: number[], guess: string): b", "guess: string, word: string, guesses: number[]): b"], ["Update(secret, marks, typed", "Update(typed, secret, marks"]],
  ["that, and another wrong helper", "isValidGuess, checkAndUpdate:slip", NO_Z, ["word: string, guesses: number[], guess: string): b", "guess: string, word: string, guesses: number[]): b"], ["Update(secret, marks, typed", "Update(typed, secret, marks"]],
  ["play leaves long input to a helper that accepts capitals", "isValidGuess", ASKS_HELPER_FIRST, body("isValidGuess", "return /^[a-z]$/i.test(guess);")],
  ["play leaves long input to a helper that does not parse", "isValidGuess:slip", ASKS_HELPER_FIRST, body("isValidGuess", "return /^[a-z]$/.test(guess;")],
  ["a wrong helper prints both errors", "isValidGuess", errors("if (!isValidGuess(typed)) continue;"),
    body("isValidGuess", 'const ok = /^[a-y]$/.test(guess); if (!ok) console.log(guess.length > 1 ? "Too long." : "Not allowed."); return ok;')],
  ["a wrong helper does not hide a slip in play", "getWordToDisplay, play:last words", ['text += "-"', 'text += "?" + at'], says("", "Lost. ${secret}")],
];
