import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { starterOf } from "../../../../grader/model/assignment.js";
import { checkGuess } from "../../../../solution/phrase-puzzle/phrase-puzzle.js";
import { body, edited, grade, gradeEach, lossesOf } from "../../../support/submissions.js";

test.for(["guess-the-word", "phrase-puzzle", "shopping-till"])(
  "%s: 100 for the solution, 0 for the starter",
  async (id) => {
    const assignment = await loadAssignment(id);
    const results = await gradeEach([assignment.solution, starterOf(assignment)], id);
    expect(results.map(({ score }) => score)).toEqual([100, 0]);
    expect(results[0].notes).toEqual([]);
  },
);

describe("phrase-puzzle", async () => {
  const { files, main } = (await loadAssignment("phrase-puzzle")).solution;

  test("a file with no import and no export is a module all the same, and shares nothing with the next", async () => {
    const bare = files[main].replace(/^export /gm, "");
    const sources = [bare, `${bare}\nmodule.exports = { createKey };`, "createKey('a');"];
    const results = await gradeEach(sources, "phrase-puzzle");
    expect(results.map(({ score }) => score)).toEqual([100, 100, 0]);
    expect(results[0].notes.map(({ message }) => message)).toEqual([expect.stringContaining("are not exported")]);
    expect(results[2].parts[0].checks[0].failure.explanation).toBe("phrase-puzzle.ts has no createKey(phrase).");
  });

  const NO_CAPITALS = body("createKey", 'return [...phrase].join(" ") + " ";');
  const ON_THE_KEY = body("createPuzzle", 'return [...createKey(phrase).replace(/[A-Z]/g, "_")];');

  test("the solution gives the original exercise's example", () => {
    const puzzle = ["_", " ", "_", " ", "!", " "];
    checkGuess("h", "Ho!", puzzle);
    expect(puzzle).toEqual(["H", " ", "_", " ", "!", " "]);
  });

  test.for([
    ["a key in upper case is relied on", "", ["key[position].toUpperCase()", "key[position]"]],
    [
      "letters are told by their case",
      "",
      ["/[A-Za-z]/.test(character)", "character.toLowerCase() !== character.toUpperCase()"],
    ],
    ["a right puzzle on a wrong key", "createKey", NO_CAPITALS, ON_THE_KEY],
    ["the signs between Z and a are hidden", "createPuzzle", ["A-Za-z", "A-z"]],
    ["a puzzle as a string", "createPuzzle=0", ["return puzzle;", 'return puzzle.join("");']],
    ["lengths are not compared", "isSolved", ["key.length === puzzle.length && ", ""]],
    ["a string is compared with an array", "isSolved=0", body("isSolved", "return key === puzzle;")],
    ["the guess goes in as typed", "checkGuess", ["= letter;", "= guess;"]],
    ["checkGuess does nothing", "checkGuess=0", body("checkGuess", "")],
    ["checkGuess always writes the example", "checkGuess=0", body("checkGuess", 'puzzle[0] = "H";')],
  ])("%s", async ([, losses, ...edits]) => {
    expect(lossesOf(await grade(edited(files[main], ...edits), "phrase-puzzle"))).toBe(losses);
  });
});

test("a fault of the grader's own is 'not graded', and the next submission is marked", async () => {
  const { solution } = await loadAssignment("phrase-puzzle");
  const [broken, next] = await gradeEach([{ main: "absent.ts", files: {} }, solution], "phrase-puzzle");
  expect(broken).toMatchObject({ score: null, reason: expect.stringContaining("no fault of the student's") });
  expect(next.score).toBe(100);
});
