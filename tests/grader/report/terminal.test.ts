import { expect, test } from "vitest";
import { renderResult } from "../../../grader/report/terminal.js";
import { blockedResult } from "../../support/checked-result.js";
import { body, edited, grade, PLAIN } from "../../support/submissions.js";

const MISTAKES = [
  ["if (word[at] === guess) text", "if (word[at] === guess && guesses[at] === 1) text"],
  ["!isWordGuessed(marks)", "marks.includes(0)"],
];

test("feedback names the cause, the line and a call to repeat, marks the difference, and fits 80 columns", async () => {
  const text = renderResult(await grade(edited(PLAIN, ...MISTAKES)), { colour: false, again: "npm test" });
  expect(text).toMatch(
    /1\. getWordToDisplay should show .*\n {3}guess-the-word.ts:30\n\n {5}30 \| .*guesses\[at\] === 1.*\n +\^+\n/,
  );
  expect(text).toContain(`
     getWordToDisplay("pineapple", [0, 0, 0, 1, 0, 0, 0, 0, 1], "i")
     should return   "-I-e----e"
     yours returned  "---e----e"
                       ^
   Hint: `);
  expect(text).toContain("This cost you nothing in play.");
  expect(text).toContain("2. play should use isWordGuessed");
  expect(text).toMatch(/Start with 1, then check again: npm test\n$/);
  expect(text.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a long value is cut around the place where it first differs", async () => {
  const wrongAtTheEnd = "return [...word].map((_, at) => (at === 21 ? 7 : 0));";
  const lines = renderResult(await grade(edited(PLAIN, body("generateArrayOfGuesses", wrongAtTheEnd))), {
    colour: false,
  }).split("\n");
  const at = lines.findIndex((line) => /^ +\^$/.test(line));
  expect(lines[at - 1][lines[at].indexOf("^")]).toBe("7");
});

test("nothing that a student prints or throws reaches the terminal as a code", async () => {
  const codes = String.raw`"\x1b]0;title\x07\x1b[2J\x9b31m\u202e\r"`;
  const source = edited(
    PLAIN,
    body("isValidGuess", `throw new Error(${codes});`),
    body("getWordToDisplay", `return ${codes} + guess;`),
    ['"You win!"', `${codes}); scanner.next(`],
  );
  const result = await grade(source);
  expect(renderResult(result, { colour: false })).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  expect(renderResult(result, { colour: true })).toContain("\u001b[31mFIX");
});

test("a blocked part is named as such, in line with the others", () => {
  const text = renderResult(blockedResult(), { colour: false });
  expect(text).toMatch(/\n {2}FIX {5}double +\S+\n {2}blocked play +-\/3\n/);
  expect(text).toContain("play is blocked, unmarked, until double works.");
});
