import { expect, test } from "vitest";
import { renderResult } from "../../../../grader/report/terminal.js";
import { edited, grade, PLAIN } from "../../../support/submissions.js";

test.for([
  [["if (guesses[at] === 1)", "if (guesses[at] = 1)"], "Line 31 may be the cause. A single = stores a value."],
  [["if (!hit) lives--;", "if (!hit); lives--;"], "Line 59 may be the cause. The ; after the brackets"],
  [["i < word.length", "i < word.lenght"], "Line 18 may be the cause. TypeScript says: Property 'lenght'"],
  [["word[i] === guess", "word[i].equals(guess)"], "Line 19 may be the cause. equals is Java's."],
  [[/`(Lives: .*)`/, '"$1"'], "only between backticks"],
  [["return text;", "console.log(text);"], 'On the way it printed "---e----e". Hint: Printing shows a value'],
  [['"./scanner.js"', '"scanner"'], 'Did you mean "./scanner.js"?'],
  [['guess >= "a" && guess <= "z"', "Character.isLowerCase(guess)"], "Character is Java's"],
  [["guesses[i] = 1;", "guesses.fill(guesses);"], "checkAndUpdate should"],
])("the slip %s is named", async ([edit, advice]) => {
  const text = renderResult(await grade(edited(PLAIN, edit)), { colour: false });
  expect(text.replace(/\s+/g, " ")).toContain(advice);
});

test("what looks like a slip costs nothing where the code is right", async () => {
  const result = await grade(edited(PLAIN, ["return found;", "return found = found;"]));
  expect(result).toMatchObject({ score: 100, notes: [] });
});
