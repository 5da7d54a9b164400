import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber, scale } from "../../../../grader/lms/roster/numbers.js";
import { propertyRuns } from "../../../support/property.js";

test.for([
  ["20.00", undefined, 20],
  ["12,5", ".", 12.5],
  ["1,000.50", undefined, 1000.5],
  ["1.000,50", undefined, 1000.5],
  ["1,00E+02", undefined, 100],
  ["1 000", undefined, 1000],
  ["1,000", ".", 1000],
  ["1,000", ",", 1],
  ["1,000", undefined, undefined],
  ["1,2,3", undefined, undefined],
  ["EX", undefined, undefined],
])("%s where the file's mark is %s", ([text, usual, number]) => {
  expect(readNumber(text, usual)).toBe(number);
});

test.for([
  [87, 10, 8.7],
  [99.99, 1, 0.99],
  [99.9, 2.5, 2.49],
  [100, 33.333, 33.333],
  [10.05, 10, 1.01],
])("%d of 100 is, out of %d, %d", ([score, maximum, scaled]) => {
  expect(scale(score, 100, maximum)).toBe(scaled);
});

test("scaling stays within a hundredth, and only full marks give full marks", () => {
  const score = fc.oneof(fc.nat(10_000), fc.integer({ min: 9990, max: 10_000 })).map((hundredths) => hundredths / 100);
  const property = fc.property(score, fc.integer({ min: 1, max: 200_000 }), (given, thousandths) => {
    const maximum = thousandths / 1000;
    const scaled = scale(given, 100, maximum);
    expect(Math.abs(scaled - (given * maximum) / 100)).toBeLessThan(0.0101);
    expect(scaled >= maximum).toBe(given === 100);
  });
  fc.assert(property, propertyRuns(1000));
});
