import { expect, test } from "vitest";
import { planParts } from "../../../../grader/engine/mark/plan.js";

const rules = [
  { id: "start", share: 3, hint: "Start?" },
  { id: "end", share: 1, hint: "End?" },
];
const plan = (...tests) =>
  planParts(
    "game",
    { parts: [{ id: "play", points: 8, rules }] },
    tests.map(([title, ...suites]) => ({ file: "public.spec.ts", title, suites })),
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
  expect(() => plan(["a", "Play", "end"])).toThrow('belongs to no part. Did you mean describe("play")?');
  expect(() => plan(["a", "play"])).toThrow("Put it in a describe named start or end.");
  expect(() => plan()).toThrow("tests/game has no test for play");
});
