import { expect, test } from "vitest";
import { Budget } from "../../../../grader/engine/run/budget.js";

test("code that ran away gets less from then on, and other code does not", () => {
  const budget = new Budget(1000);
  budget.noteStopped("a", { kind: "endless-loop" });
  budget.noteStopped("b", { kind: "recursion" });
  expect(["a", "b", "c"].map((scope) => budget.stepsFor(scope))).toEqual([10, 1000, 1000]);
});

test("even the reduced budget has room for calls as slow as one that finished", () => {
  const budget = new Budget(1000);
  budget.noteFinished(600);
  budget.noteStopped("a", { kind: "endless-loop" });
  expect(budget.stepsFor("a")).toBeGreaterThan(4 * 600);
});

test("code that is stopped early is told how it ran away the first time", () => {
  const budget = new Budget(1000);
  budget.noteStopped("a", { kind: "memory" });
  expect(budget.noteStopped("a", { kind: "endless-loop" })).toEqual({ kind: "memory" });
});
