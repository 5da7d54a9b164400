import { expect, test } from "vitest";
import { RepairSearch } from "../../../../grader/engine/diagnose/syntax/search.js";
import { firstParseError, parse } from "../../../../grader/engine/read/syntax.js";
import { problemsOf } from "../../../../grader/model/problems.js";
import { edited, gradeEach, PLAIN, unindented, whole } from "../../../support/submissions.js";

const JAVA_LOOP = ["for (let i", "for (int i"];
const NO_BRACE = ["found = true;\n    }", "found = true;\n"];
const EXTRA_BRACE = ["found = true;\n    }", "found = true;\n    }\n    }"];

test.each([
  ["a missing }", [NO_BRACE], 96.25, [19]],
  ["a missing } in code that is not indented", [NO_BRACE, unindented], 96.25, [19]],
  ["a missing } with Windows line ends", [NO_BRACE, (text) => text.replaceAll("\n", "\r\n")], 96.25, [19]],
  ["a } too many", [EXTRA_BRACE], 96.25, [23]],
  ["three slips in one function", [JAVA_LOOP, NO_BRACE, ["return found", "retrun found"]], 96.25, [18, 19, 24]],
  [
    "a ; after an if that parses",
    [["if (!hit) lives--;", "if (!hit); lives--;"]],
    expect.toSatisfy((score) => score >= 92.5 && score < 100),
    [59],
  ],
  ["a comment that is never closed", [["let lives = 10;", "let lives = 10; /* to start with"]], 92.5, [45]],
  ["a name that is declared twice", [["let text", "let text = 0;\n  let text"]], 96.25, [29]],
  ["a whole function in Python", [whole("isWordGuessed", "def isWordGuessed(g):\n    return 0 not in g")], 90, [37]],
])("%s is marked and told", async (_, edits, score, lines) => {
  const [result] = await gradeEach([edited(PLAIN, ...edits)]);
  const told = problemsOf(result).map(({ failure }) => failure.location.line);
  expect([result.score, told.sort()]).toEqual([score, lines]);
});

test("a long dash in a string is told, and earns nothing", async () => {
  const [result] = await gradeEach([edited(PLAIN, ['"-"', '"–"'])]);
  const [{ failure }] = problemsOf(result);
  expect([failure.cause.id, failure.location.line, result.score < 96]).toEqual(["look-alike", 32, true]);
});

test("a bracket, quote or comma that is lost or doubled is put back as it was, on its line", () => {
  const play = PLAIN.slice(PLAIN.indexOf("export function play"));
  const squeezed = (text) => text.replace(/\s/g, "");
  const places = [...play.matchAll(/[[\])"`,{]/g)];
  const damaged = places
    .map(({ index, 0: sign }, at) => ({
      index,
      text: play.slice(0, index) + (at % 2 ? sign + sign : "") + play.slice(index + 1),
    }))
    .filter(({ text }) => firstParseError(parse(text)));
  const missed = damaged.filter(({ index, text }) => {
    const repairs = new RepairSearch(1_500_000, new Set()).repairsOf(text, 1).slice(0, 4);
    const repair = repairs.find((one) => squeezed(one.text) === squeezed(play));
    const lineAt = (position) => text.slice(0, position).split("\n").length;
    return !repair || lineAt(repair.caret.start) !== lineAt(index);
  });
  expect([damaged.length > 30, missed]).toEqual([true, []]);
});
