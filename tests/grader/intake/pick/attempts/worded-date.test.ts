import fc from "fast-check";
import { expect, test } from "vitest";
import { readBrightspaceDate } from "../../../../../grader/intake/pick/attempts/worded-date.js";
import { propertyRuns } from "../../../../support/property.js";

test.for([
  "Oct 1, 2026 205 PM",
  "Oct 1, 2026 0205 PM",
  "Oct 1, 2026 2_05\u202fp.m.",
  "1 October 2026 205 PM",
  "1 oct. 2026 14 h 05",
  "1 de octubre de 2026 1405",
  "1. Oktober 2026 14.05",
  "2026-10-01 1405",
])("%s", (text) => {
  expect(readBrightspaceDate(text)).toBe(Date.UTC(2026, 9, 1, 14, 5));
});

test("a date whose day and month could be swapped is not guessed at", () => {
  expect(readBrightspaceDate("01-10-2026 205 PM")).toBeUndefined();
});

test("any time is read back, in any of the usual forms", () => {
  const minute = fc.integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2040, 0) / 60_000 });
  const locale = fc.constantFrom("en-US", "en-GB", "en-CA", "fr-CA", "es-MX", "pt-BR", "nl");
  const property = fc.property(
    minute,
    locale,
    fc.constantFrom("short", "long"),
    fc.boolean(),
    (at, language, month, hour12) => {
      const date = new Date(at * 60_000);
      const day = date.toLocaleDateString(language, { timeZone: "UTC", day: "numeric", month, year: "numeric" });
      const clock = { timeZone: "UTC", hour: "numeric", minute: "2-digit", hourCycle: hour12 ? "h12" : "h23" };
      expect(readBrightspaceDate(`${day} ${date.toLocaleTimeString("en-US", clock).replace(":", "")}`)).toBe(
        at * 60_000,
      );
    },
  );
  fc.assert(property, propertyRuns(300));
});
