import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { MessageChannel } from "node:worker_threads";
import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { threadForEngine } from "../../grader/engine/pool/engine-thread.js";
import { TUNINGS } from "../../grader/engine/pool/tuning.js";
import { isSlipCheck } from "../../grader/model/result.js";

/** A correct submission to guess-the-word, as a beginner would write it. Cases are small edits of it. */
export const PLAIN = `import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
  return guess >= "a" && guess <= "z";
}

export function generateArrayOfGuesses(word: string): number[] {
  const zeros: number[] = [];
  while (zeros.length < word.length) {
    zeros.push(0);
  }
  return zeros;
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  let found = false;
  for (let i = 0; i < word.length; i++) {
    if (word[i] === guess) {
      guesses[i] = 1;
      found = true;
    }
  }
  return found;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let text = "";
  for (let at = 0; at < word.length; at++) {
    if (word[at] === guess) text += guess.toUpperCase();
    else if (guesses[at] === 1) text += word[at];
    else text += "-";
  }
  return text;
}

export function isWordGuessed(guesses: number[]): boolean {
  return !guesses.includes(0);
}

export function play(seed: number): void {
  const scanner = new Scanner();
  const secret = getRandomWord(seed);
  const marks = generateArrayOfGuesses(secret);
  let lives = 10;
  console.log(\`Hello! \${secret.length} letters, 10 lives.\`);
  while (lives > 0 && !isWordGuessed(marks)) {
    console.log(\`Lives: \${lives}. Guess?\`);
    const typed = scanner.next();
    if (typed.length > 1) {
      console.log("Too long.");
      continue;
    }
    if (!isValidGuess(typed)) {
      console.log("Not allowed.");
      continue;
    }
    const hit = checkAndUpdate(secret, marks, typed);
    if (!hit) lives--;
    console.log(getWordToDisplay(secret, marks, typed));
  }
  if (lives > 0) console.log("You win!");
  else console.log(\`Out of lives. It was \${secret}.\`);
}
`;

/** Applies edits in turn: a function of the text, or `[old, new]`, which changes the first place and must find one. */
export function edited(source, ...edits) {
  return edits.reduce((text, edit) => {
    if (typeof edit === "function") return edit(text);
    const [old, replacement] = edit;
    if (typeof old === "string" ? !text.includes(old) : text.search(old) < 0) throw new Error(`No ${old} to edit`);
    return text.replace(old, replacement);
  }, source);
}

/** Edits of a whole function, which must be exported and end with a } in the first column. */
export const whole = (name, text) => [new RegExp(`export function ${name}\\([^]*?\\n\\}`), text];
export const body = (name, text) => [new RegExp(`(export function ${name}\\(.*\\n)[^]*?\\n\\}`), `$1  ${text}\n}`];
export const prepend = (text) => (source) => `${text}\n${source}`;
export const append = (text) => (source) => `${source}${text}\n`;

export const unindented = (source) => source.replace(/^ +/gm, "");
export const onOneLine = (source) => source.replace(/\n\s*/g, " ");

/** Each line `// file: name.ts` in `source` starts another file of the submission. */
export function submissionOf(source, id = "guess-the-word", mainFile = `${id}.ts`) {
  const [main, ...rest] = source.split(/^\/\/ file: (.+)\n/m);
  const others = rest.flatMap((name, at) => (at % 2 === 0 ? [[name, rest[at + 1]]] : []));
  return { main: mainFile, files: { [mainFile]: main, ...Object.fromEntries(others) } };
}

const builtIn = new Map();
const keys = new Map();
const plans = new Map();
let grading = null;

/** One thread grades for every test, so the compiler is loaded once and has time to warm up. */
function startThread() {
  for (const flag of TUNINGS.class.forThread) setFlagsFromString(flag);
  const thread = threadForEngine(new URL("grader-thread.js", import.meta.url));
  const failure = once(thread, "error").then(([error]) => {
    grading = null;
    throw error;
  });
  thread.unref();
  return { thread, failure };
}

/** Grades sources or submissions with the built grader. `which` is an id or an assignment; each is prepared once. */
export async function gradeEach(sources, which = "guess-the-word", options = {}) {
  if (typeof which === "string" && !builtIn.has(which)) builtIn.set(which, loadAssignment(which));
  const assignment = await (builtIn.get(which) ?? which);
  if (!keys.has(assignment)) keys.set(assignment, keys.size);
  grading ??= startThread();
  const submissions = sources.map((one) =>
    typeof one === "string" ? submissionOf(one, assignment.id, assignment.mainFile) : one,
  );
  const { port1, port2 } = new MessageChannel();
  grading.thread.postMessage({ key: keys.get(assignment), assignment, submissions, options, port: port2 }, [port2]);
  const answered = Promise.race([once(port1, "message"), grading.failure]);
  const [{ results, plan, error }] = await answered.finally(() => port1.close());
  if (error) throw error;
  plans.set(assignment.id, JSON.parse(plan));
  return results;
}

export async function grade(source, assignment, options) {
  return (await gradeEach([source], assignment, options))[0];
}

/**
 * Where a result lost marks, in order: `part` for some of a part, `part=0` for all of it, `part:rule` for a rule of a
 * part that has rules, `part:slip` where it was fixed, and `unused:helper`. Full marks are the empty string.
 */
export function lossesOf(result) {
  if (result.score === null) return `not graded: ${result.reason}`;
  const inParts = plans.get(result.assignment).flatMap(({ part, checks }, index) => {
    const marked = result.parts[index];
    if (marked.score === marked.maxScore) return [];
    if (marked.score === 0) return [`${part.id}=0`];
    if (marked.checks.some(isSlipCheck)) return [`${part.id}:slip`];
    const hints = checks.filter((_, at) => !marked.checks[at].passed).map(({ hint }) => hint);
    return part.rules?.filter(({ hint }) => hints.includes(hint)).map(({ id }) => `${part.id}:${id}`) ?? [part.id];
  });
  return [...inParts, ...result.helpers.filter(({ used }) => !used).map(({ name }) => `unused:${name}`)].join(", ");
}
