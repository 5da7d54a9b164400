import { expect, test } from "vitest";
import { neverVaries } from "../../../grader/mark/constant.js";

const call = (returned, before = [], after = before) => ({
  name: "f",
  operation: "call",
  returned,
  argsBefore: [before],
  argsAfter: [after],
});
const game = (ending, ...pieces) => ({ ending, pieces });

test.for([
  ["the same answer", true, [call([1], [0]), call([1], [5])]],
  ["two answers", false, [call(true), call(false)]],
  ["a single call", false, [call(true)]],
  ["the same write, which one array had already", true, [call(1, [0, 0], [1, 0]), call(1, [1, 0]), call(1, [], [1])]],
  ["writes in different places", false, [call(1, [0, 0], [1, 0]), call(1, [0, 0], [0, 1])]],
])("%s: constant is %s", ([, isConstant, calls]) => {
  expect(neverVaries("f", [{ calls, games: [] }])).toBe(isConstant);
});

test.for([
  ["the same prompt until the input runs out", true, [game("waiting", "?", "?"), game("waiting", "?", "?", "?")]],
  ["an end that depends on the input", false, [game("finished", "?", "?"), game("finished", "?", "?", "?")]],
  ["a reply that depends on the input", false, [game("waiting", "?", "a"), game("waiting", "?", "b")]],
])("%s: constant is %s", ([, isConstant, games]) => {
  expect(neverVaries("f", [{ calls: [], games }])).toBe(isConstant);
});
