import { expect, test } from "vitest";
import { numbersIn } from "../../../../grader/api/conversation/numbers.js";

test.for([
  ["Lives:09/10", [9, 10]],
  ["a Seven-letter word, twenty-one tries", [7, 21]],
  ["someone often", []],
  ["٩ और १०", [9, 10]],
  ["$1,250.50", [1, 250, 50, 1250.5]],
])("finds the numbers in %s", ([text, numbers]) => {
  expect(numbersIn(text)).toEqual(numbers);
});
