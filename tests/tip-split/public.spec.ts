import { describe, test } from "vitest";
import { mustRefuse, testAmounts } from "./meals.js";

describe("amounts", () => {
  testAmounts([
    { when: "of the handout's example", input: ["84.50", "18", "3"], tip: "15.21", total: "99.71", share: "33.24" },
    { when: "rounded to the cent", input: ["47.35", "12", "6"], tip: "5.68", total: "53.03", share: "8.84" },
  ]);
});

describe("nobody", () => {
  test("should say so when there are 0 people", () => mustRefuse("0"));
});
