import { expect, test } from "vitest";
import { adjust } from "../../../grader/class/adjustments/adjust.js";
import { changesBetween } from "../../../grader/class/changes.js";
import { rulesOf } from "../../../grader/class/overrides/rules.js";
import { classOf, SYNTAX_ERROR, student } from "../../support/report-class.js";

const clean = student("ann");

/** Two slips in shout, which cost 5 points each. */
function slipping() {
  const [shout, quiz] = clean.parts;
  const slips = ["shout/slip", "shout/slip~2"].map((id) => ({ id, points: 5, passed: false, failure: SYNTAX_ERROR }));
  const checks = [...slips, ...shout.checks.map((check) => ({ ...check, points: check.points * 0.75 }))];
  return { ...clean, score: 90, parts: [{ ...shout, score: 30, checks }, quiz] };
}

function waiving(part) {
  const rows = [{ row: 2, student: "everybody", part, mark: "waive", reason: "First week" }];
  return rulesOf({ rows }, { people: [], maxScore: 100, parts: classOf([]).parts, checks: ["shout/runs"] });
}

test("slips can be waived though no list of checks has them, and that leaves other students alone", () => {
  expect(adjust(slipping(), waiving("Shout/Slip")).score).toBe(100);
  expect(adjust(slipping(), waiving("shout/slip~2")).score).toBe(95);
  expect(adjust(clean, waiving("shout/slip"))).toEqual(clean);
  expect(() => waiving("whisper/slip")).toThrow("there is no check");
});

test("a slip that comes or goes is told as the cause of a change", () => {
  const causes = (before, after) => changesBetween(classOf([before]), classOf([after]))[0].causes;
  expect(causes(clean, slipping())).toEqual(["shout/slip is now charged", "shout/slip~2 is now charged"]);
  expect(causes(slipping(), clean)).toEqual(["shout/slip is no longer charged", "shout/slip~2 is no longer charged"]);
});
