import { describe, expect, test } from "vitest";
import * as student from "../../solution/bug-hunt/bug-hunt.js";

// Students can read this file, and finding the bugs is their job. So these checks sweep, and name no culprit.

describe("isLeapYear", () => {
  test("should be right about two recent years", () => {
    expect(student.isLeapYear(2024)).toBe(true);
    expect(student.isLeapYear(2023)).toBe(false);
  });

  test("should find 97 leap years from 1801 to 2200", () => {
    const years = Array.from({ length: 400 }, (_, at) => 1801 + at);
    expect(years.filter((year) => student.isLeapYear(year)).length).toBe(97);
  });
});

describe("daysInMonth", () => {
  test("should be right about the start of an ordinary year", () => {
    for (const [at, days] of [31, 28, 31, 30].entries()) expect(student.daysInMonth(2023, at + 1)).toBe(days);
  });

  describe("first bug", () => {
    test("should give months that add up to 365 days in 2023", () => {
      const lengths = Array.from({ length: 12 }, (_, at) => student.daysInMonth(2023, at + 1));
      expect(lengths.reduce((sum, days) => sum + days)).toBe(365);
    });
  });
});
