import { expect, test } from "vitest";
import { classroom50Result } from "../../../../grader/targets/classroom50/result.js";

const RUNNER = { CLASSROOM: "cs1", ASSIGNMENT: "a", SUBMISSION_TAG: "submit/1", COMMIT_URL: "c", RELEASE_URL: "r" };

test("marks are whole numbers that add up, and a part that lost any is short of full", () => {
  const marks = [
    { id: "nearly", score: 9.75, maxScore: 10 },
    { id: "half", score: 2.5, maxScore: 2.5 },
    { id: "tiny", score: 0, maxScore: 0.25 },
    { id: "needs the solution", score: 40, maxScore: 40, isMarkedLater: true },
  ];
  const result = classroom50Result(marks, new Date("2026-06-01T14:32:01.500Z"), RUNNER);
  expect(result).toMatchObject({ score: 12, "max-score": 14, datetime: "2026-06-01T14:32:01Z", review: "c" });
  expect(result.tests.map(Object.values)).toEqual([
    ["nearly", false, 9, 10],
    ["half", true, 3, 3],
    ["tiny", false, 0, 1],
  ]);
});

test("outside the runner it says what is missing", () => {
  expect(() => classroom50Result([], new Date(), { ...RUNNER, CLASSROOM: "" })).toThrow("CLASSROOM is not set");
});
