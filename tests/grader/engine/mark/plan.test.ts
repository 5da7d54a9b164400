import { expect, test } from "vitest";
import { planParts, sharePoints } from "../../../../grader/engine/mark/plan.js";

const rules = [
  { id: "start", share: 3, hint: "Start?" },
  { id: "end", share: 1, hint: "End?" },
];
function planOf(parts, tests) {
  const assignment = { id: "game", parts: parts.map(({ id }) => ({ id, subject: id })) };
  const listed = tests.map(([title, ...suites]) => ({ file: "public.spec.ts", title, suites }));
  const planned = planParts(assignment, { parts }, listed);
  planned.forEach(sharePoints);
  return planned;
}
const plan = (...tests) =>
  planOf(
    [
      { id: "play", points: 8, rules },
      { id: "end", points: 1 },
    ],
    [...tests, ["ends", "end"]],
  );

test("gives points to rules by share, and equally to a rule's checks", () => {
  const [{ checks }] = plan(
    ["should say hi", "play", "start"],
    ["should say hi", "play", "start"],
    ["stops", "play", "end"],
  );
  expect(checks.map(({ id, points, hint }) => [id, points, hint])).toEqual([
    ["play/say-hi", 3, "Start?"],
    ["play/say-hi~2", 3, "Start?"],
    ["play/stops", 2, "End?"],
  ]);
});

test("refuses specs that do not fit the definition, and names the remedy", () => {
  expect(() => plan(["a", "Play", "start"])).toThrow('belongs to no part. Did you mean describe("play")?');
  expect(() => plan(["a", "play"])).toThrow("Put it in a describe named start or end.");
  expect(() => plan()).toThrow("tests/game has no test for play");
});

test("maps any title to a part, the nearest first, and keeps it in the check's own", () => {
  const parts = [
    { id: "encode", points: 2, describes: ["Cipher"] },
    { id: "decode", points: 2, describes: ["decoding", "goes both ways"] },
  ];
  const tests = [
    ["a word", "Cipher"],
    ["a word", "Cipher", "decoding"],
    ["goes both ways"],
    ["a sign", "Cipher", "encode"],
  ];
  expect(planOf(parts, tests).map(({ checks }) => checks.map(({ title }) => title))).toEqual([
    ["Cipher: a word", "a sign"],
    ["decoding: a word", "goes both ways"],
  ]);
  expect(() => planOf(parts, [["a", "Other"]])).toThrow(`or list "Other" under that part's "describes"`);
});

test("gives every test to the only part", () => {
  expect(planOf([{ id: "f", points: 2 }], [["a", "Anything"], ["b"]])[0].checks).toHaveLength(2);
});
