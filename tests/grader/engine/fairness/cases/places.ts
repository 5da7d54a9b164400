// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source

/** Edits of the places in PLAIN's play that many cases change. */
export const prompt = (code) => ["console.log(`Lives: ${lives}. Guess?`);", code];
export const welcome = (code) => ["console.log(`Hello! ${secret.length} letters, 10 lives.`);", code];
export const display = (code) => [
  "console.log(getWordToDisplay(secret, marks, typed));",
  code.replaceAll("SHOWN", "getWordToDisplay(secret, marks, typed)"),
];
export const tooLong = (code) => ['console.log("Too long.");', code];
export const notAllowed = (code) => ['console.log("Not allowed.");', code];
export const errors = (code) => [/if \(typed.length > 1\)[\s\S]*continue;\s*\}/, code];
export const miss = (code) => ["if (!hit) lives--;", code];
export const ending = (code) => [/if \(lives > 0\) console[\s\S]*was \$\{secret\}.`\);/, code];
export const says = (win, loss) => ending(`console.log(lives > 0 ? \`${win}\` : \`${loss}\`);`);
export const afterRead = (code) => ["scanner.next();", `scanner.next(); ${code}`];
export const atStart = (code) => ["let lives = 10;", `let lives = 10; ${code}`];
export const isAsync = [/function play(.*): void/, "async function play$1"];

export const HELPERS = [
  "isValidGuess",
  "generateArrayOfGuesses",
  "checkAndUpdate",
  "getWordToDisplay",
  "isWordGuessed",
];
export const STUB = 'throw new Error("Not written yet");';

/** Play loses marks, and nothing else does. */
export const ONLY_PLAY = /^play[^,]*(, play[^,]*)*$/;
export const NOTHING = [...[...HELPERS, "play"].map((id) => `${id}=0`), ...HELPERS.map((id) => `unused:${id}`)].join(
  ", ",
);
