import assert from "node:assert";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isDeepEqual, isLooselyDeepEqual } from "../../../grader/support/deep-equal.js";

/** So few that two values are often equal, or nearly so. `null` is left out: Node 24 takes `[1]` to be loosely `[null]`. */
const SMALL = { maxDepth: 2, maxKeys: 2, key: fc.constantFrom("a", "0"), withMap: true, withSet: true };
const VALUE = fc.anything({ ...SMALL, values: [fc.constantFrom(1, "1", 2, Number.NaN, undefined)] });

function passes(run: () => void): boolean {
  try {
    run();
    return true;
  } catch {
    return false;
  }
}

test("compares as Node does", () => {
  const property = fc.property(fc.clone(VALUE, 2), VALUE, ([one, copy], other) => {
    expect([isDeepEqual(one, copy), isLooselyDeepEqual(one, copy)]).toEqual([true, true]);
    expect(isDeepEqual(one, other)).toBe(isDeepStrictEqual(one, other));
    expect(isLooselyDeepEqual(one, other)).toBe(passes(() => assert.deepEqual(one, other)));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
