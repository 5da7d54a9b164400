import { describe, expect, test } from "vitest";
import * as student from "../../solution/bug-hunt/bug-hunt.js";

describe("isLeapYear", () => {
  test.for<[string, number[], boolean]>([
    ["should say no to a year that is not divisible by 4", [1601, 1999, 2022, 2025, 2026, 1950], false],
    ["should say yes to an ordinary year that is divisible by 4", [1604, 1996, 2020, 2028, 1960], true],
    ["should say no to a year that is divisible by 100 but not by 400", [1700, 1800, 1900, 2100, 2200, 3000], false],
    ["should say yes to a year that is divisible by 400", [2000, 1600, 2400, 2800, 4000], true],
  ])("%s", ([, years, isLeap]) => {
    for (const year of years) expect(student.isLeapYear(year)).toBe(isLeap);
  });
});

function expectDays(days: number, months: number[], years: number[]): void {
  for (const year of years) for (const month of months) expect(student.daysInMonth(year, month)).toBe(days);
}

const ALL_SORTS = [2023, 2024, 1900, 2000];

describe("daysInMonth", () => {
  test("should give 31 for the long months", () => expectDays(31, [1, 3, 5, 7, 8, 10, 12], ALL_SORTS));
  test("should give 30 for April, June and November", () => expectDays(30, [4, 6, 11], ALL_SORTS));
  test("should give 28 for February in an ordinary year", () => expectDays(28, [2], [2023, 2026, 1601]));
  test("should give 28 for February under the rule of 100", () => expectDays(28, [2], [1900, 1800, 2100]));

  describe("first bug", () => {
    test("should give 30 for September", () => expectDays(30, [9], ALL_SORTS));
  });

  describe("second bug", () => {
    test("should give 29 for February in a leap year", () => expectDays(29, [2], [2024, 1996, 1604]));
    test("should give 29 for February under the rule of 400", () => expectDays(29, [2], [2000, 1600, 2400]));
  });
});
