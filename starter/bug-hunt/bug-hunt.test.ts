import { expect, test } from "vitest";
import { daysInMonth, isLeapYear } from "./bug-hunt.js";

// This example passes on almost any code, so it catches nothing. Write better ones below it.
test("the answers are of the right types", () => {
  expect(typeof isLeapYear(2024)).toBe("boolean");
  expect(typeof daysInMonth(2024, 1)).toBe("number");
});
