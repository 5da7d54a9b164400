import { describe, expect, test } from "vitest";
import * as student from "../../solution/bug-hunt/bug-hunt.js";

// Students can read this file, and finding the bugs is their job. So these checks sweep, and name no culprit.

describe("isLeapYear", () => {
  test("should be right about two recent years", () => {
    expect(student.isLeapYear(2024)).toBe(true);
    expect(student.isLeapYear(2023)).toBe(false);
  });

  test("should find 49 leap years from 1901 to 2099", () => {
    const years = Array.from({ length: 199 }, (_, at) => 1901 + at);
    expect(years.filter((year) => student.isLeapYear(year)).length, "the number of leap years").toBe(49);
  });
});

describe("daysInMonth", () => {
  test("should be right about the start of an ordinary year", () => {
    for (const [at, days] of [31, 28, 31, 30].entries()) expect(student.daysInMonth(2023, at + 1)).toBe(days);
  });

  describe("first bug", () => {
    test("should give the second half of a year 184 days", () => {
      const lengths = [7, 8, 9, 10, 11, 12].map((month) => student.daysInMonth(2023, month));
      expect(
        lengths.reduce((sum, days) => sum + days),
        "the sum of July to December",
      ).toBe(184);
    });
  });
});
