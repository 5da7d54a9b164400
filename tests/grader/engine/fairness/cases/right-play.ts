// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
// biome-ignore-all format: a table, with a case to a line or two
import { append, body, prepend } from "../../../../support/submissions.js";
import { afterRead, atStart, display, ending, errors, isAsync, miss, notAllowed, prompt, says, tooLong, welcome } from "./places.js";

const WORDS = prepend('const WORDS = "Zero One Two Three Four Five Six Seven Eight Nine Ten".split(" ");');

export const anyWording = [
  ["the plain solution", ""],
  ["Chinese, with no blanks", "", prompt("console.log(`还有${lives}条命，请猜：`);"), tooLong("console.log(`${typed}太长`);"),
    notAllowed("console.log(`${typed}无效`);"), says("你赢了", "你输了，答案是${secret}")],
  ["Arabic, with its own digits", "", prompt('console.log(`الأرواح ${lives.toLocaleString("ar-EG")}`);'), says("فزت", "خسرت ${secret}")],
  ["number words in capitals", "", WORDS, prompt("console.log(WORDS[lives].toUpperCase());"),
    welcome("console.log(`A ${WORDS[secret.length]}-letter word`);")],
  ["lives as 09/10", "", prompt('console.log(`${String(lives).padStart(2, "0")}/10`);')],
  ["only signs for messages", "", tooLong('console.log("📏");'), notAllowed('console.log("🚫");'), says("🎉", "💀 ${secret}")],
  ["format strings and console.table", "", prompt("console.table({ lives });"), display('console.info("%s <", SHOWN);')],
  ["a gallows, and the word in boxes", "", display('console.log("+---+\\n" + "|  O\\n".repeat(10 - lives), "[" + [...SHOWN].join("][") + "]");')],
  ["a colour for each letter", "", display('console.log([...SHOWN].map((c) => `\\x1b[38;5;208m${c}\\x1b[0m`).join(" "));')],
  ["the word as an array, and revealed down the page", "", display("console.log([...SHOWN]);"), says("Yes", 'No ${[...secret].join("\\n")}')],
  ["the letters tried, and those left", "", atStart("const tried = [];"),
    miss('if (!hit) lives--; tried.push(typed); console.log(tried.join(), [..."abcdefghijklmnopqrstuvwxyz"].filter((c) => !tried.includes(c)).join(""));')],
  ["the word in every prompt, also after an error", "", prompt('console.log(getWordToDisplay(secret, marks, ""), lives);')],
  ["an error that repeats the prompt", "", prompt("console.log(`Lives: ${lives}. Type one letter.`);"), tooLong('console.log("Type one letter.");')],
  ["errors that differ by one letter", "", tooLong('console.log("Error A");'), notAllowed('console.log("Error B");')],
  ["errors that differ by a number", "", tooLong('console.log("Error 2");'), notAllowed('console.log("Error 3");')],
  ["an error for each kind of character", "", notAllowed('console.warn(/\\d/.test(typed) ? "digit" : /[A-Z]/.test(typed) ? "capital" : "sign");')],
  ["a win in words that are all said elsewhere", "", miss('if (hit) console.log("You guessed a letter!"); else lives--;'),
    says("You guessed the word!", "You have not guessed the word! ${secret}")],
  ["endings that share most of their text", "", says("Game over. The word was ${secret}. You won.", "Game over. The word was ${secret}. You lost.")],
  ["a win that depends on the lives left", "", says('${lives === 1 ? "Phew" : "Easy"}', "Dead. ${secret}")],
  ["the marks shown for debugging", "", display("console.debug(marks, SHOWN);")],
  ["the time taken", "", atStart("const start = process.hrtime.bigint(); console.time();"),
    says("Won in ${process.hrtime.bigint() - start} at ${new Date().toLocaleTimeString()}", "Lost ${secret} ${process.uptime()}")],
];

export const anyShape = [
  ["errors that are thrown and caught", "",
    errors('try { if (typed.length > 1) throw new RangeError("long"); if (!isValidGuess(typed)) throw new Error("bad"); } catch (e) { console.error(e); continue; }')],
  ["an inner loop for errors, with a label", "", ["while (lives > 0 &&", "game: while (lives > 0 &&"], ["continue;", "continue game;"]],
  ["recursion for a loop", "", ["while (lives > 0 && !isWordGuessed(marks)) {", "(function turn(): void { if (lives === 0 || isWordGuessed(marks)) return;"],
    [/continue;/g, "return turn();"], [/(typed\)\);\n {2}\})/, "typed)); turn(); })();"]],
  ["state at the top level", "", ["let lives = 10;", ""], ["const scanner = new Scanner();", ""], append("var lives = 10, scanner = new Scanner(process.stdin);")],
  ["hasNextLine after the prompt, and a trimmed line", "", ["const typed = scanner.next();", "if (!scanner.hasNextLine()) break; const typed = scanner.nextLine().trim();"]],
  ["exit with a status", "", ending('console.log(lives ? "Won" : "Lost " + secret); process.exit(lives ? 0 : 1);')],
  ["an ending in a timer", "", ending('setTimeout(() => console.log(lives ? "Won" : "Lost " + secret), 2000);')],
  ["text typed out slowly", "", isAsync, prepend('import { setTimeout as sleep } from "node:timers/promises";'),
    display("for (const c of SHOWN) { process.stdout.write(c); await sleep(50); }")],
  ["a pause by watching the clock", "", afterRead("const until = Date.now() + 500; while (Date.now() < until);")],
  ["a clock that does not keep the program alive", "", atStart("setInterval(() => {}, 1000).unref();")],
  ["cursor movements", "", afterRead("process.stdout.moveCursor(0, -1); process.stdout.clearScreenDown();")],
  ["enums, parameter properties and casts", "", prepend("enum Kind { Miss, Hit }\nclass Box<T> { #seen = 0; constructor(private readonly item: T) {} get it() { return this.item; } }"),
    miss("if (new Box(<Kind>Number(hit)).it === Kind.Miss) lives--;")],
  ["a namespace", "", prepend("namespace Rules { export const LIVES = 10; }"), ["lives = 10", "lives = Rules.LIVES"]],
  ["an overload, and no semicolons", "", ["export function isValid", "export function isValidGuess(guess: string): boolean\nexport function isValid"], [/;$/gm, ""]],
  ["wasteful helpers", "", body("isValidGuess", "let valid = false; for (let code = 0; code < 5000; code++) if (String.fromCharCode(code) === guess && code > 96 && code < 123) valid = true; return valid;")],
];
