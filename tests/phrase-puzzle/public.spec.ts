import { describe, expect, test } from "vitest";
import * as student from "../../solution/phrase-puzzle/phrase-puzzle.js";

describe("createKey", () => {
  test.for([
    ["should put a blank after every character", "Hi Ho!", "H I   H O ! "],
    ["should make the key of the handout's game", "Westward, Ho!", "W E S T W A R D ,   H O ! "],
  ])("%s", ([, phrase, key]) => {
    expect(student.createKey(phrase)).toBe(key);
  });
});

describe("createPuzzle", () => {
  test.for([
    ["should hide the letters, and nothing else", "Ho!", "_ _ ! "],
    ["should make the puzzle of the handout's game", "Westward, Ho!", "_ _ _ _ _ _ _ _ ,   _ _ ! "],
  ])("%s", ([, phrase, puzzle]) => {
    expect(student.createPuzzle(phrase)).toEqual([...puzzle]);
  });
});

describe("isSolved", () => {
  test.for<[string, string, boolean]>([
    ["should say true when all characters agree", "H O ! ", true],
    ["should say false while a letter is hidden", "H _ ! ", false],
    ["should say false when the puzzle is shorter", "H O ", false],
  ])("%s", ([, puzzle, answer]) => {
    expect(student.isSolved("H O ! ", [...puzzle])).toBe(answer);
  });
});

describe("checkGuess", () => {
  test.for([
    ["should put a lower-case guess in as a capital", "h", "H _ ! "],
    ["should take an upper-case guess too", "O", "_ O ! "],
    ["should change nothing for a miss", "n", "_ _ ! "],
  ])("%s", ([, guess, after]) => {
    const puzzle = [..."_ _ ! "];
    student.checkGuess(guess, "H O ! ", puzzle);
    expect(puzzle).toEqual([...after]);
  });

  test("should solve the handout's game, guess by guess", () => {
    const puzzle = [..."_ _ _ _ _ _ _ _ ,   _ _ ! "];
    for (const [guess, after] of [
      ["E", "_ E _ _ _ _ _ _ ,   _ _ ! "],
      ["s", "_ E S _ _ _ _ _ ,   _ _ ! "],
      ["t", "_ E S T _ _ _ _ ,   _ _ ! "],
      ["w", "W E S T W _ _ _ ,   _ _ ! "],
      ["a", "W E S T W A _ _ ,   _ _ ! "],
      ["r", "W E S T W A R _ ,   _ _ ! "],
      ["n", "W E S T W A R _ ,   _ _ ! "],
      ["o", "W E S T W A R _ ,   _ O ! "],
      ["h", "W E S T W A R _ ,   H O ! "],
      ["d", "W E S T W A R D ,   H O ! "],
    ]) {
      student.checkGuess(guess, "W E S T W A R D ,   H O ! ", puzzle);
      expect(puzzle).toEqual([...after]);
    }
  });
});
