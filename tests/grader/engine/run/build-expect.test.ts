import * as chai from "chai";
import { expect, test } from "vitest";
import { buildExpect, matcherOf } from "../../../../grader/engine/run/build-expect.js";

// Both tests rest on a flag that vitest does not promise to keep.
const promises = [];
const built = buildExpect({
  begin: (subject) => ({ assertion: chai.expect(subject), promises }),
  unavailable: (what) => () => what,
});

test("an assertion tells which matcher was called on it", () => {
  const assertion = built(1);
  assertion.toBe(1);
  expect(matcherOf(assertion)).toEqual({ name: "toBe", negated: false });
});

test("an assertion that nobody awaits leaves its promise behind", async () => {
  built(Promise.resolve(1)).resolves.toBe(2);
  await expect(Promise.all(promises)).rejects.toThrow("expected 1 to be 2");
});
