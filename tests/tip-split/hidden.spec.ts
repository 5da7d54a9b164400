import { describe, test } from "vitest";
import { mustRefuse, testAmounts } from "./meals.js";

// No amount is near half a cent, and each share comes out the same whether or not the total is rounded first.
describe("amounts", () => {
  testAmounts([
    { when: "where it rounds up", input: ["62.39", "15", "4"], tip: "9.36", total: "71.75", share: "17.94" },
    { when: "where it rounds down", input: ["129.95", "22", "7"], tip: "28.59", total: "158.54", share: "22.65" },
    { when: "for a small tip", input: ["18.76", "7", "5"], tip: "1.31", total: "20.07", share: "4.01" },
    { when: "for a bill without cents", input: ["230", "11", "12"], tip: "25.30", total: "255.30" },
    { when: "for a large table", input: ["412.80", "9", "13"], share: "34.61" },
    { when: "when there is no tip", input: ["36.90", "0", "2"], share: "18.45" },
    { when: "for one person", input: ["23.40", "10", "1"], share: "25.74" },
  ]);
});

describe("nobody", () => {
  test("should say so when the number of people is negative", () => mustRefuse("-4", 24.93));
});
