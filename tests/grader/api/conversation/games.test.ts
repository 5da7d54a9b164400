// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toldOf } from "../../../support/own-course.js";
import { edited, grade, lossesOf, PLAIN } from "../../../support/submissions.js";

const TILL = readFileSync("solution/shopping-till/shopping-till.ts", "utf8");
const MARKS_ONLY = { marksOnly: true };
const before = (place, text) => [place, `${text} ${place}`];

test.for([
  ["a name", 'console.log("Name?"); const name = scanner.next(); console.log(`Hi ${name}`);'],
  ["a y, without which it ends", 'console.log("Ready?"); if (scanner.nextLine() !== "y") return;'],
  ["a y, for which it asks again", 'while (scanner.nextLine() !== "y") console.log("Type y.");'],
  ["a name and Enter", "scanner.nextLine(); scanner.nextLine();"],
])("an extra read of %s is one small mistake, told at its line", async ([, read]) => {
  const result = await grade(edited(PLAIN, before("let lives", read)), undefined, MARKS_ONLY);
  expect([result.score, toldOf(result)]).toEqual([99.25, "play should read nothing before the first guess:45"]);
});

test.for([
  [
    "an extra read, and another mistake",
    "play:welcome, play:lives",
    before("let lives", "scanner.next();"),
    ["if (!hit)", 'if (!hit && typed !== "w")'],
  ],
  ["only some lengths are too long", "play:long input", ["typed.length > 1", "typed.length > 1 && typed.length < 8"]],
  ["a sign that gives up", "play:invalid input", before("if (typed.length", 'if (typed === "#") break;')],
  [
    "a limit on the number of guesses",
    "play:end",
    [
      "while (lives > 0 && !isWordGuessed(marks))",
      "for (let n = 0; n < 50 && lives > 0 && !isWordGuessed(marks); n++)",
    ],
  ],
  [
    "endings that differ only in a number",
    "play:last words",
    [/if \(lives > 0\) console[^}]*\}.*/, "console.log(`Done, ${secret}, with ${lives} left.`);"],
  ],
])("%s costs only its own rule", async ([, losses, ...edits]) => {
  expect(lossesOf(await grade(edited(PLAIN, ...edits), undefined, MARKS_ONLY))).toBe(losses);
});

test.for([
  ["an extra read", "runTill:welcome", before("let line", "scanner.nextLine();")],
  ["a line that only holds pay", "runTill:pay", ['line !== "pay"', '!line.includes("pay")']],
  ["a word that gives up", "runTill:refusal", ['line !== "pay"', 'line !== "pay" && line !== "quit"']],
])("at the till, %s costs only its own rule", async ([, losses, edit]) => {
  expect(lossesOf(await grade(edited(TILL, edit), "shopping-till", MARKS_ONLY))).toBe(losses);
});
