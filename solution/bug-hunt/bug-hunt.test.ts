import { expect, test } from "vitest";
import { daysInMonth, isLeapYear } from "./bug-hunt.js";

test.each([
  [2023, false, 28],
  [2024, true, 29],
  [1900, false, 28],
  [2000, true, 29],
])("%i: leap year %s, February has %i days", (year, isLeap, february) => {
  expect(isLeapYear(year)).toBe(isLeap);
  expect(daysInMonth(year, 2)).toBe(february);
});

test("every month of an ordinary year", () => {
  const lengths = Array.from({ length: 12 }, (_, at) => daysInMonth(2023, at + 1));
  expect(lengths).toEqual([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
});
