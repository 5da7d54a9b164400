import { seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/phrase-puzzle/phrase-puzzle.js";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const keyOf = (phrase: string) => phrase.toUpperCase().replace(/./g, "$& ");

function puzzleOf(phrase: string, found = "") {
  return [...keyOf(phrase).replace(/[A-Z]/g, (letter) => (found.toUpperCase().includes(letter) ? letter : "_"))];
}

function generatedPhrases(seed: number) {
  const random = seededRandom(seed);
  return Array.from({ length: 6 }, () => random.text("aAbeEoOstTzZ  ,.!?'-19", random.integer(2, 14)));
}

const PHRASES: [string, string[]][] = [
  ["should work for a single character", ["x", "Q", "?"]],
  ["should work for every letter, in either case", ["Aa Zz", ALPHABET, ALPHABET.toUpperCase()]],
  ["should keep digits", ["R2 D2", "1890"]],
  ["should keep signs and punctuation", ["it's a-ok?", "@[`{", '"$^&*(\\/)~;:']],
  ["should keep every blank, wherever it is", ["a  b", " up ", " "]],
  ["should work for generated phrases", generatedPhrases(1)],
];

describe("createKey", () => {
  test.for(PHRASES)("%s", ([, phrases]) => {
    for (const phrase of phrases) expect(student.createKey(phrase)).toBe(keyOf(phrase));
  });
});

describe("createPuzzle", () => {
  test.for(PHRASES)("%s", ([, phrases]) => {
    for (const phrase of phrases) expect(student.createPuzzle(phrase)).toEqual(puzzleOf(phrase));
  });
});

describe("isSolved", () => {
  test.for<[string, string, string[]]>([
    ["should notice a hidden letter at either end", "A B C ", ["_ B C ", "A B _ "]],
    ["should notice a wrong character", "C A T ", ["C U T ", "T A C ", "C A T!", "C-A T "]],
    ["should say false when the puzzle is longer", "G O ", ["G O ! ", "G O  "]],
    ["should say false when only the last character is missing", "G O ", ["G O"]],
  ])("%s", ([, key, puzzles]) => {
    for (const puzzle of puzzles) expect(student.isSolved(key, [...puzzle])).toBe(false);
  });

  test("should say true for any solved puzzle", () => {
    for (const key of ["x", "42!", ...generatedPhrases(2)].map(keyOf))
      expect(student.isSolved(key, [...key])).toBe(true);
  });
});

describe("checkGuess", () => {
  function expectGuess(phrase: string, found: string, guess: string) {
    const puzzle = puzzleOf(phrase, found);
    student.checkGuess(guess, keyOf(phrase), puzzle);
    expect(puzzle).toEqual(puzzleOf(phrase, found + guess));
  }

  test.for([
    ["should fill in every position of the letter", "Banana bread", "", "A"],
    ["should fill in the first and the last position", "Zigzagz", "", "Z"],
    ["should keep the letters found before", "Go on, Tom!", "gt", "O"],
    ["should change nothing for a letter found before", "Mamma", "m", "M"],
  ])("%s", ([, phrase, found, guess]) => expectGuess(phrase, found, guess));

  test("should take the first and the last letter in lower case", () => {
    for (const guess of "az") expectGuess("Lazy", "", guess);
  });

  test("should work for generated phrases", () => {
    const random = seededRandom(3);
    for (const phrase of generatedPhrases(3)) expectGuess(phrase, random.text("abeostz", 2), random.pick("aAeEoOtTzZ"));
  });
});
