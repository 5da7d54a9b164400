import fc from "fast-check";
import { expect, test } from "vitest";
import { apportion } from "../../../grader/model/points.js";
import { sumOfPoints } from "../../../grader/model/result.js";
import { propertyRuns } from "../../support/property.js";

test("shares in quarters where each can have one, and otherwise in hundredths", () => {
  expect(apportion(10, [1, 1, 1])).toEqual([3.5, 3.25, 3.25]);
  expect(apportion(0.5, [1, 1, 1])).toEqual([0.17, 0.17, 0.16]);
});

test("the shares add up to the points, and each is within a quarter of its due", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 40 });
  const property = fc.property(fc.integer({ min: 1, max: 10_000 }), weights, (hundredths, given) => {
    const shares = apportion(hundredths / 100, given);
    const whole = given.reduce((sum, weight) => sum + weight);
    expect(sumOfPoints(shares)).toBe(hundredths / 100);
    for (const [at, share] of shares.entries())
      expect(Math.abs(share - ((hundredths / 100) * given[at]) / whole)).toBeLessThan(0.25);
  });
  fc.assert(property, propertyRuns(200));
});
