import fc from "fast-check";
import { expect, test } from "vitest";
import { readTime } from "../../../../grader/intake/pick/attempts/written-time.js";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";
import { propertyRuns } from "../../../support/property.js";

test("the newest attempt counts, in every form of name", async () => {
  const download = await readBothWays({
    "301-55 - Inés Arvelo - Oct 2, 2026 905 AM/word-game.ts": work("older"),
    "301-55 - Inés Arvelo - Oct 2, 2026 1210 PM/word-game.ts": work("inés"),
    "302-55 - kbrontz2 Kim Brontz - 30 September 2026 1159 PM/word-game.ts": work("older"),
    "302-55 - kbrontz2 Kim Brontz - 1 October 2026 1205 AM/word-game.ts": work("kim"),
    "303-55 - Oda Culvey - Dunn - Oct 1, 2026 905 AM - word-game - 2026.ts": work("oda"),
    "index.html": "<html>",
  });
  expect(download).toMatchObject({ platform: "brightspace", warnings: [] });
  expect(labels(download)).toEqual({ 301: "inés", 302: "kim", 303: "oda" });
  expect(studentOf(download, "302")).toMatchObject({ name: "Kim Brontz", lms: { userName: "kbrontz2" }, doubts: [] });
  expect(studentOf(download, "303").name).toBe("Oda Culvey - Dunn");
});

test("attempts whose dates cannot be read are flagged", async () => {
  const download = await readBothWays({
    "301-55 - Inés Arvelo - 01.02.2026 905/word-game.ts": work("a"),
    "301-55 - Inés Arvelo - 02.01.2026 905/word-game.ts": work("b"),
  });
  expect(studentOf(download, "301").doubts[0]).toContain("may not be the newest");
});

test.for([
  ["00771 - Inés Arvelo", "00771"],
  ["00771 Inés Arvelo", "00771"],
  ["2026 - Inés Arvelo", "2026"],
  ["A00-771 - Inés Arvelo", "A00-771"],
  ["00771 - iarvelo7 Inés Arvelo", "iarvelo7"],
])("a student number is no part of the name in %s", async ([person, userName]) => {
  const download = await readBothWays({ [`301-55 - ${person} - Oct 2, 2026 905 AM/word-game.ts`]: work("inés") });
  expect(studentOf(download, "301")).toMatchObject({ name: "Inés Arvelo", lms: { userName } });
});

test("a digit in a name does not make it the user name", async () => {
  const download = await readBothWays({ "301-55 - ts1 Test1 Student - Oct 2, 2026 905 AM/word-game.ts": work("a") });
  expect(studentOf(download, "301")).toMatchObject({ name: "Test1 Student", lms: { userName: "ts1" } });
});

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
  expect(readTime(text)).toBe(Date.UTC(2026, 9, 1, 14, 5));
});

test("a date whose day and month could be swapped is not guessed at", () => {
  expect(readTime("01-10-2026 205 PM")).toBeUndefined();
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
      expect(readTime(`${day} ${date.toLocaleTimeString("en-US", clock).replace(":", "")}`)).toBe(at * 60_000);
    },
  );
  fc.assert(property, propertyRuns(300));
});
