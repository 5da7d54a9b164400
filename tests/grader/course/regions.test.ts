import { expect, test } from "vitest";
import { cutRegions, hasRegions } from "../../../grader/course/regions.js";

test("cuts what is marked, puts in what is meant for the starter, and keeps the rest", () => {
  const solution = [
    "const KEPT = 1;",
    "  // BEGIN SOLUTION: add them up",
    "  secret();",
    "  // END SOLUTION",
    "  // BEGIN SOLUTION",
    "  return secret;",
    "  // STARTER: return 28;",
    "  // END SOLUTION",
  ].join("\n");
  expect(hasRegions(solution)).toBe(true);
  expect(cutRegions(solution, "a.ts")).toBe("const KEPT = 1;\n  // TODO: add them up\n  return 28;");
});

test.for([
  ["// END SOLUTION", "a.ts:1: this END SOLUTION is out of turn"],
  ["// BEGIN SOLUTION\n// BEGIN SOLUTION", "a.ts:2: this BEGIN SOLUTION is out of turn"],
  ["\n// BEGIN SOLUTION\nsecret();", "a.ts:2: this BEGIN SOLUTION is never closed"],
])("refuses %j rather than hand out an answer", ([solution, message]) => {
  expect(() => cutRegions(solution, "a.ts")).toThrow(message);
});
