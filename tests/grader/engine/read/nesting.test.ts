import { expect, test } from "vitest";
import { MAX_BRACKET_DEPTH, parseWithinLimits } from "../../../../grader/engine/read/nesting.js";

const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

test("takes brackets up to the limit, and names the limit beyond it", () => {
  expect(parseWithinLimits("a.ts", nested(MAX_BRACKET_DEPTH)).statements).toHaveLength(1);
  expect(() => parseWithinLimits("a.ts", nested(MAX_BRACKET_DEPTH + 1))).toThrow(/a.ts is nested too deeply.* 100 /);
});

test("does not count brackets in a string or a comment", () => {
  expect(parseWithinLimits("a.ts", `"${nested(200)}" // ${nested(200)}`).statements).toHaveLength(1);
});
