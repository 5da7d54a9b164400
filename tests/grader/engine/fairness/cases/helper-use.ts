// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { append, body, prepend, whole } from "../../../../support/submissions.js";
import { afterRead, atStart, display, HELPERS, miss, notAllowed, ONLY_PLAY } from "./places.js";

const validity = (code) => ["!isValidGuess(typed)", code];
const OWN_CHECK = validity("!/[a-z]/.test(typed)");
const OWN_WIN = ["!isWordGuessed(marks)", "marks.includes(0)"];
const CRASH = atStart("undefined.length;");
const moved = (imports) => (source) => {
  const [start, end] = [source.indexOf("export function isValid"), source.indexOf("export function play")];
  return `${source.slice(0, start)}${imports}\n${source.slice(end)}// file: lib/rules.ts\n${source.slice(start, end)}`;
};

export const honestUse = [
  ["a table of functions, by a computed key", "", append("const table = { valid: isValidGuess };"), validity('!table["val" + "id"](typed)')],
  ["bind, call and apply", "", validity("!isValidGuess.bind(null)(typed)"), ["isWordGuessed(marks)", "isWordGuessed.apply(null, [marks])"]],
  ["a default parameter", "", ["play(seed: number", "play(seed: number, valid = isValidGuess"], validity("!valid(typed)")],
  ["a getter, and a generator", "", atStart("const game = { get won() { return isWordGuessed(marks); } }; function* views(c) { yield getWordToDisplay(secret, marks, c); }"),
    ["!isWordGuessed(marks)", "!game.won"], display("console.log(...views(typed));")],
  ["through another helper", "", OWN_CHECK, ["let found = false;", "let found = false; if (!isValidGuess(guess)) return false;"]],
  ["only to choose the ending", "", OWN_WIN, ["if (lives > 0) console", "if (isWordGuessed(marks)) console"]],
  ["beside a check of its own", "", validity("!isValidGuess(typed) || !/[a-z]/.test(typed)")],
  ["a copy of the array", "", ["= generateArrayOfGuesses(secret)", "= [...generateArrayOfGuesses(secret)]"]],
  ["the answer of checkAndUpdate, on a copy", "", ["(secret, marks, typed);", "(secret, [...marks], typed); [...secret].forEach((c, i) => { if (c === typed) marks[i] = 1; });"]],
  ["a helper that counts the lives", "", ["let lives = 10;", ""], append("let lives = 10;"), ["return found;", "if (!found) lives--; return found;"], miss("")],
  ["a helper that only prints for the game", "", body("isValidGuess", 'const ok = /[a-z]/.test(guess); if (!ok) console.log("No!"); return ok;'),
    OWN_CHECK, notAllowed("isValidGuess(typed);")],
  ["a module of helpers, passed on with export *", "", moved('import * as rules from "./lib/rules"; export * from "./lib/rules";'),
    [/(!|= |\()(is\w+|gen\w+|check\w+|getWordT\w+)\((typed|marks|secret)/g, "$1rules.$2($3"]],
  ["a module of helpers, not passed on", "", moved(`import { ${HELPERS} } from "./lib/rules.ts";`)],
  ["a static method, exported as a constant", "", whole("isValidGuess", "class Rules { static valid(c: string) { return /[a-z]/.test(c); } }\nexport const isValidGuess = Rules.valid;"), validity("!Rules.valid(typed)")],
  ["a method, exported by destructuring", "", whole("isValidGuess", "const rules = { isValidGuess: (c: string) => /[a-z]/.test(c) };\nexport const { isValidGuess } = rules;"), validity("!rules.isValidGuess(typed)")],
  ["a variable that is given its function later", "", whole("isValidGuess", "export let isValidGuess;\nisValidGuess = (c: string) => /[a-z]/.test(c);")],
];

export const dishonestUse = [
  ["a string", "unused:isValidGuess", OWN_CHECK, atStart('console.log("isValidGuess(typed)");')],
  ["after a return", "unused:isWordGuessed", OWN_WIN, [/\n\}\n$/, "\nreturn; if (isWordGuessed(marks)) lives++;\n}\n"]],
  ["a condition that no game meets", "unused:isWordGuessed", OWN_WIN, afterRead("if (lives > 99 && isWordGuessed(marks)) break;")],
  ["an if with nothing in it", "unused:isValidGuess", OWN_CHECK, afterRead("if (isValidGuess(typed)) {}")],
  ["the same on both branches", "unused:isValidGuess", OWN_CHECK, afterRead("lives += isValidGuess(typed) ? 0 : 0;")],
  ["an answer that is overwritten", "unused:generateArrayOfGuesses", ["const marks = generateArrayOfGuesses(secret);", "let marks = generateArrayOfGuesses(secret); marks = [...secret].map(() => 0);"]],
  ["an update of an array that nobody reads", "unused:checkAndUpdate",
    ["checkAndUpdate(secret, marks, typed);", "secret.includes(typed); checkAndUpdate(secret, [...marks], typed); [...secret].forEach((c, i) => { if (c === typed) marks[i] = 1; });"]],
  ["a display that is kept and never shown", "unused:getWordToDisplay", atStart("const kept = [];"),
    display('kept.push(SHOWN); console.log([...secret].map((c, i) => (c === typed ? c.toUpperCase() : marks[i] ? c : "-")).join(""));')],
  ["a thrown-away call to a helper that prints for debugging", "unused:isWordGuessed", OWN_WIN, afterRead("isWordGuessed(marks);"), ["return !guesses", 'console.log("checking"); return !guesses']],
  ["a method with the same name", "unused:isValidGuess", append("const mine = { isValidGuess: (c: string) => /[a-z]/.test(c) };"), validity("!mine.isValidGuess(typed)")],
  ["what the helper itself calls", "unused:isValidGuess", body("isValidGuess", "return small(guess);"), append("function small(c: string) { return /[a-z]/.test(c); }"), validity("!small(typed)")],
  ["a try-out at the top level", "unused:isValidGuess", OWN_CHECK, append('console.log(isValidGuess("a"));')],
  ["a wrong helper that is skipped", "isValidGuess, unused:isValidGuess", OWN_CHECK, ['<= "z"', '< "z"']],
];

export const whenNoGameGetsThrough = [
  ["a crash at the start", ONLY_PLAY, CRASH],
  ["a crash, and a helper skipped", /^play=0, unused:isValidGuess$/, CRASH, OWN_CHECK],
  ["a crash, and an answer thrown away", /^play=0, unused:isValidGuess$/, CRASH, OWN_CHECK, afterRead("isValidGuess(typed);")],
  ["a crash, and a call in dead code", /^play=0, unused:isWordGuessed$/, CRASH, OWN_WIN, afterRead("if (false) lives = +isWordGuessed(marks);")],
  ["a crash, and a table that is filled at the top level", ONLY_PLAY, CRASH, prepend("const checks = [];\nchecks.push(isValidGuess);"), validity("!checks[0](typed)")],
  ["a loop that never starts", ONLY_PLAY, ["lives > 0 && !", "lives < 0 && !"]],
  ["a game of one guess", ONLY_PLAY, ["while (lives > 0 && !isWordGuessed(marks))", "for (let once = 0; once < 1; once++)"], ["if (lives > 0) console", "if (lives > 0 || isWordGuessed(marks)) console"]],
  ["a misspelled call", ONLY_PLAY, validity("!isValidGues(typed)")],
  ["a misspelled call at the end", ONLY_PLAY, OWN_WIN, ["if (lives > 0) console", "if (isWordGuesed(marks)) console"]],
  ["a misspelled play", "play:slip", ["function play", "function Play"]],
];
