import { expect, test } from "vitest";
import { BLACKBOARD, CANVAS, rosterOf } from "../../../support/downloads-rosters.js";

const TWO = CANVAS.replace("Quiz (70)", "Word Game resit (70)");
const titleOf = ({ head, markColumn }) => head[0][markColumn].text;

test("the title need only contain the name, and totals are never candidates", async () => {
  const roster = CANVAS.replace("Word Game", "HW 3: word_game!").replace("Current Score", "Word Game Current Score");
  expect(titleOf(await rosterOf(roster))).toBe("HW 3: word_game! (71)");
  expect(titleOf(await rosterOf(BLACKBOARD.replace('"Total', '"Word Game total')))).toContain("|62");
});

test("two columns, or none, are put to the teacher", async () => {
  await expect(rosterOf(TWO)).rejects.toThrow('--column: "Word Game resit (70)" or "Word Game (71)".');
  await expect(rosterOf(CANVAS.replace("Word Game", "HW 3"))).rejects.toThrow('--column: "Quiz (70)" or "HW 3 (71)".');
  await expect(rosterOf(CANVAS, { column: "Section" })).rejects.toThrow('no column of marks is named like "Section"');
});

test.for([
  ["Word Game (71)", "Word Game (71)"],
  ["word game", "Word Game (71)"],
  ["resit", "Word Game resit (70)"],
  ["70", "Word Game resit (70)"],
])("--column %s", async ([column, title]) => {
  expect(titleOf(await rosterOf(TWO, { column }))).toBe(title);
});
