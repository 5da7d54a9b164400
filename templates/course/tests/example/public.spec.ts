import { converse } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/example/example.js";

describe("total", () => {
  test("should add the numbers up", () => {
    expect(student.total([2, 3])).toBe(5);
  });

  test("should give 0 for an empty list", () => {
    expect(student.total([])).toBe(0);
  });
});

describe("run", () => {
  test("should begin by saying what to do", async () => {
    const opening = (await converse(student.run, { input: ["done"] })).turn(0);
    opening.must(opening.saysMoreThan([]), "a message");
  });

  test("should show the total after each number", async () => {
    const turn = (await converse(student.run, { input: ["17", "25", "done"] })).turn(2);
    turn.must(turn.showsNumber(42), "the total so far, 42");
  });

  test("should stop at done", async () => {
    (await converse(student.run, { input: ["17", "25", "done"] })).mustEndAfter(3);
  });
});
