import { converse, seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/example/example.js";

describe("total", () => {
  test("should work for generated lists", () => {
    const random = seededRandom(1);
    for (let length = 1; length < 8; length++) {
      const numbers = Array.from({ length }, () => random.integer(-99, 99));
      expect(student.total([...numbers])).toBe(numbers.reduce((a, b) => a + b));
    }
  });
});

describe("run", () => {
  test("should take negative numbers", async () => {
    const turn = (await converse(student.run, { input: ["500", "-37", "14", "done"] })).turn(3);
    turn.must(turn.showsNumber(477), "the total so far, 477");
  });
});
