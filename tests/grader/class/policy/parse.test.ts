import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { parsePolicy } from "../../../../grader/class/policy/parse.js";
import { outcomeUnder, workOf } from "../../../support/policy.js";

const CLEAN = `due: 2026-10-31 09:00
timeZone: America/New_York
percentPerDay: 7.5
extensions:
  007: 2026-11-03 12:00
byHand:
  style:
    points: 10
    rubric:
      names: { points: -3, text: "Café: no name" }
`;
const read = (saved) => parsePolicy({ name: "policy.yaml", bytes: Buffer.from(saved) }).written;

test("an id keeps its zeros, and what is left out has its default", () => {
  expect(read(CLEAN)).toMatchObject({
    extensions: { "007": "2026-11-03T12:00" },
    percentPerDay: 7.5,
    attempt: "newest",
  });
  expect(read("# Nothing yet\n")).toEqual(read("extensions:\nbonus:\n"));
});

test.for([
  ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["UTF-16", iconv.encode(CLEAN, "utf16le", { addBOM: true })],
  ["Windows-1252", iconv.encode(CLEAN, "windows-1252")],
  ["tabs", CLEAN.replace(/^ +/gm, (indent) => "\t".repeat(indent.length / 2))],
  ["hard spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["a word processor's quotes and dash", CLEAN.replace(/"(.*)"/, "“$1”").replace(" -3", " –3")],
  ["blanks at the ends, and no last line end", CLEAN.replaceAll("\n", "  \n").trimEnd()],
  ["other ways to write the values", CLEAN.replace("7.5", "7,5 %").replace("09:00", "9:00").replace("03 12", "03T12")],
])("it reads the same with %s", ([, saved]) => {
  expect(read(saved)).toEqual(read(CLEAN));
});

test.for([
  ["\npercentPerday: 10", 'line 2: there is no key "percentPerday" here. Did you mean percentPerDay?'],
  ["due: 2026-10-31", "line 1: due should be a date and a time of day"],
  ["due: 2026-02-30 10:00", "line 1: due is not a date and time that exists"],
  ["due: 31/10/2026 10:00", "line 1: due should be"],
  ["\n\ntimeZone: local", "line 3: timeZone should be a zone's full name"],
  ["percentPerDay: -10", "line 1: percentPerDay should be a number"],
  ["attempt: first", "newest, lastOnTime or best"],
  ["graceMinutes: 1\ngraceMinutes: 2", "line 2: this key is there twice"],
  ["graceMinutes: 1\n  due: 2", /line [12]: this is not YAML/],
  ["graceMinutes:15", "line 1: the policy should have a line for each setting"],
  ["extensions:\nannabel: 2026-11-03 12:00", 'line 2: there is no key "annabel"'],
  ["extensions:\n  annabell: 2026-11-03 12:00", /line 2: nobody .* Did you mean annabel\?/],
  [
    "extensions:\n  annabel: 2026-11-03 12:00\n  Annabel: 2026-11-04 12:00",
    "line 3: annabel is under extensions twice",
  ],
  ["due: 2026-10-31 20:00\nextensions:\n  annabel: 2025-11-03 12:00", "line 3: this extension ends before"],
  ["daysLate:\n  zed: 1", "line 2: nobody in the download"],
  ["handedIn:\n  annabel: 2026-11-03 12:00", "line 2: a time says nothing without a deadline"],
  ["bonusParts: [plya]", "line 1: there is no part plya"],
  ["bonusParts: [add, play]", "not every part"],
  [
    "bonus:\n  - { student: annabel, points: 1, reason: Why }\n  - { student: annabel, points: 1 }",
    "line 3: reason should be",
  ],
  ["byHand:\n  play:\n    points: 1\n    rubric: { a: { points: 0, text: Fine } }", "line 2: the name play is taken"],
  [
    "byHand:\n  style:\n    points: 1\n    rubric:\n      a: { pionts: 0, text: Fine }",
    'line 5: there is no key "pionts"',
  ],
  ["byHand:\n  style:\n    points: 1", "line 2: rubric should have"],
])("%j is refused by its line", ([policy, message]) => {
  expect(() => outcomeUnder(policy, [workOf("annabel", ["late"])])).toThrow(message);
});

test("an extension for someone who has not handed in yet is only pointed out", () => {
  const { results } = outcomeUnder("extensions:\n  zed: 2026-11-03 12:00", [workOf("ann", [undefined])]);
  expect(results.warnings).toEqual([expect.stringContaining("line 2: nobody in the download is zed")]);
});
