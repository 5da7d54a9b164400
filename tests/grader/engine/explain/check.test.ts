import { expect, test } from "vitest";
import { renderResult } from "../../../../grader/report/terminal.js";
import { edited, grade, PLAIN } from "../../../support/submissions.js";

test.for([
  [["if (guesses[at] === 1)", "if (guesses[at] = 1)"], /ts:31 .* A single = /],
  [["if (!hit) lives--;", "if (!hit); lives--;"], /ts:59 .*semicolon/],
  [["i < word.length", "i < word.lenght"], /ts:18 .*Did you mean length/],
  [["word[i] === guess", "word[i].equals(guess)"], /ts:19 .*Java/],
  [[/`(Lives: .*)`/, '"$1"'], /backtick/],
  [["return text;", "console.log(text);"], /ts:34 .*On the way it printed "---e----e"/],
  [['"./scanner.js"', '"scanner"'], 'Did you mean "./scanner.js"?'],
  [['guess >= "a" && guess <= "z"', "Character.isLowerCase(guess)"], /ts:5 .*Java/],
  [["guesses[i] = 1;", "guesses.fill(guesses);"], "checkAndUpdate should"],
])("the slip %s is named", async ([edit, advice]) => {
  const text = renderResult(await grade(edited(PLAIN, edit)), { colour: false });
  expect(text.replace(/\s+/g, " ")).toMatch(advice);
});

test("what looks like a slip costs nothing where the code is right", async () => {
  const result = await grade(edited(PLAIN, ["return found;", "return found = found;"]));
  expect(result).toMatchObject({ score: 100, notes: [] });
});
