import fc from "fast-check";
import { expect, test } from "vitest";
import { adjust } from "../../../../grader/class/adjustments/adjust.js";
import { sumOfPoints } from "../../../../grader/model/result.js";
import { CHECKS, entryFailing, entryNotGraded } from "../../../support/marks.js";
import { propertyRuns } from "../../../support/property.js";

const rule = (student, target, mark) => ({ student, target, mark, reason: "Agreed" });
const ann = entryFailing("ann", ["add/small", "play/wins", "play/loses"]);

test("a part's override stands beside the automatic mark", () => {
  const entry = adjust(ann, [rule("ann", "play", 15), rule("bob", "add", 0)]);
  expect(entry).toMatchObject({ score: 21.67, automaticScore: 6.67 });
  expect(entry.parts).toMatchObject([{ score: 6.67 }, { score: 15, automaticScore: 0 }]);
  expect(entry.decisions).toEqual([{ kind: "override", target: "play", from: 0, to: 15, reason: "Agreed" }]);
});

test("an override of the total shows as an adjustment", () => {
  expect(adjust(ann, [rule("ann", "total", 5)])).toMatchObject({ score: 5, adjustment: -1.67, parts: ann.parts });
});

test("a waiver gives the points to those who lost them, once", () => {
  const waivers = [rule(undefined, "add/small", "waive"), rule(undefined, "play/wins", "waive")];
  const entry = adjust(ann, waivers);
  expect(entry.score).toBe(22);
  expect(entry.parts[1].checks.map(({ waived }) => waived)).toEqual([true, undefined]);
  expect(adjust(ann, [...waivers, rule(undefined, "play", "waive")]).score).toBe(30);
  expect(adjust(entryFailing("bob"), [...waivers, rule(undefined, "play", "waive")])).toEqual(entryFailing("bob"));
});

test("a student's own row wins over everybody's", () => {
  expect(adjust(ann, [rule(undefined, "play", "waive"), rule("ann", "play", 2)]).parts[1].score).toBe(2);
});

test("only a total gives a mark to work that was not graded", () => {
  const cy = entryNotGraded("cy");
  expect(adjust(cy, [rule(undefined, "play", "waive")])).toEqual(cy);
  expect(adjust(cy, [rule("cy", "play", 5)])).toMatchObject({
    score: null,
    doubts: [expect.stringContaining("total")],
  });
  expect(adjust(cy, [rule("cy", "total", 0)])).toMatchObject({ score: 0, automaticScore: null, adjustment: 0 });
});

test("whatever is decided, the parts and the adjustment add up to the total", () => {
  const checks = fc.subarray(Object.keys(CHECKS));
  const points = fc.integer({ min: 0, max: 1000 }).map((hundredths) => hundredths / 100);
  const mark = points.chain((by) => fc.constantFrom(by, { by }, { by: -by }));
  fc.assert(
    fc.property(checks, checks, fc.subarray(["add", "play", "total"]), mark, (failing, waived, targets, to) => {
      const rules = [...waived.map((id) => rule(undefined, id, "waive")), ...targets.map((id) => rule("ann", id, to))];
      const entry = adjust(entryFailing("ann", failing), rules);
      expect(sumOfPoints([...entry.parts.map(({ score }) => score), entry.adjustment ?? 0])).toBe(entry.score);
      expect(entry.automaticScore ?? entry.score).toBe(entryFailing("ann", failing).score);
    }),
    propertyRuns(200),
  );
});

test("a relative mark follows waivers and regrades", () => {
  const late = rule("ann", "total", { by: -5 });
  const waiver = rule(undefined, "play", "waive");
  expect(adjust(ann, [late])).toMatchObject({ score: 1.67, adjustment: -5, decisions: [{ by: -5, to: 1.67 }] });
  expect(adjust(ann, [late, waiver]).score).toBe(21.67);
  expect(adjust(entryFailing("ann"), [late]).score).toBe(25);
  expect(adjust(ann, [rule("ann", "play", { by: -2 }), waiver]).parts[1].score).toBe(18);
});

test("a relative mark stays in range, and gives none to work that was not graded", () => {
  expect(adjust(ann, [rule("ann", "total", { by: -10 })])).toMatchObject({ score: 0, adjustment: -6.67 });
  expect(adjust(ann, [rule("ann", "add", { by: 5 })]).score).toBe(10);
  expect(adjust(entryNotGraded("cy"), [rule("cy", "total", { by: 5 })])).toMatchObject({
    score: null,
    doubts: [expect.stringContaining("cannot count")],
  });
});

test("a part that the sandbox could not mark holds the total, until the teacher has set that part or the total", () => {
  const parts = ann.parts.with(1, { ...ann.parts[1], unsettled: "play uses Blob." });
  const under = (...rules) => adjust({ ...ann, parts, score: null, reason: "Not final" }, rules);
  for (const entry of [under(), under(rule("ann", "add", 10)), under(rule("ann", "total", { by: -1 }))])
    expect(entry).toMatchObject({ score: null, waiting: [expect.stringContaining("play uses Blob. Run the code")] });
  const settled = [rule("ann", "play", 15), rule("ann", "play", "waive"), rule("ann", "total", 9)].map((one) =>
    under(one),
  );
  expect(settled.map(({ score, waiting, reason }) => [score, waiting ?? reason])).toEqual([
    [21.67, undefined],
    [26.67, undefined],
    [9, undefined],
  ]);
});
