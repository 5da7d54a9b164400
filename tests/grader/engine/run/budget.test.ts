import { expect, test } from "vitest";
import { Budget } from "../../../../grader/engine/run/budget.js";

const budgetOf = (steps, limits) => new Budget({ limits: { steps }, definition: { limits } });

test("code that ran away gets less from then on, and other code does not", () => {
  const budget = budgetOf(1000);
  budget.noteStopped("a", { kind: "endless-loop" });
  budget.noteStopped("b", { kind: "recursion" });
  expect(["a", "b", "c"].map((scope) => budget.stepsFor(scope))).toEqual([10, 1000, 1000]);
});

test("even the reduced budget has room for calls as slow as one that finished", () => {
  const budget = budgetOf(1000);
  budget.noteFinished(600);
  budget.noteStopped("a", { kind: "endless-loop" });
  expect(budget.stepsFor("a")).toBeGreaterThan(4 * 600);
});

test("code that is stopped early is told how it ran away the first time", () => {
  const budget = budgetOf(1000);
  budget.noteStopped("a", { kind: "memory" });
  expect(budget.noteStopped("a", { kind: "endless-loop" })).toEqual({ kind: "memory" });
});

test("a heavy check gets a multiple of what the solution takes, unless the teacher has set the limit", () => {
  expect(budgetOf(1000).stepsFor("a", 1_000_000)).toBe(20_000_000);
  expect(budgetOf(1000, { steps: 1000 }).stepsFor("a", 1_000_000)).toBe(1000);
});
