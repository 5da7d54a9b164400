import { expect, test } from "vitest";
import { renderResult } from "../../../../grader/report/terminal.js";
import { failuresOf, loadTask } from "../../../support/own-course.js";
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

test("a value that a check on a conversation names is shown beside the right one, under that name", async () => {
  const solution = 'export function greet() { console.log("hi"); console.log("bye"); }';
  const spec = `describe("greet", () => test("should say two things", async () => {
    const { turns } = await converse(student.greet, { input: [] });
    expect(turns[0].shown.trim().split("\\n"), "what was said").toEqual(["hi", "bye"]);
  }));`;
  const task = await loadTask({ fields: 'parts: [{ id: "greet", points: 10 }]', solution, spec });
  const result = await grade(solution.replace('"bye"', '"farewell"'), task);
  expect(failuresOf(result)[0].explanation).toBeUndefined();
  expect(renderResult(result, { colour: false })).toMatch(
    /what was said should be +\["hi", "bye"\]\n +yours is +\["hi", "farewell"\]/,
  );
});
