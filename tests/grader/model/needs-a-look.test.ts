import { expect, test } from "vitest";
import { needsALook, openFlagsOn } from "../../../grader/model/needs-a-look.js";
import { entryFailing, entryNotGraded } from "../../support/marks.js";

const troubled = entryFailing("ann", [], {
  late: true,
  flags: [{ kind: "several-versions", reason: "Two files could be meant." }],
  notes: [{ kind: "syntax-error", message: "A brace is missing" }],
  unmatched: "No row has this id.",
});

test("a low mark alone needs no look", () => {
  expect(needsALook(entryFailing("ann", ["play/wins"]))).toEqual([]);
});

test("every reason is given", () => {
  expect(needsALook(entryNotGraded("cy"))).toEqual(["Not graded: No file was found."]);
  expect(needsALook(troubled).join(" ")).toMatch(/Two files.*did not parse.*late.*No row has this id/);
});

test("setting the total settles all but a missing row", () => {
  expect(needsALook({ ...troubled, decisions: [{ kind: "override", target: "total" }] })).toEqual([
    "Not in upload.csv: No row has this id.",
  ]);
});

test("a penalty settles lateness alone", () => {
  expect(
    needsALook({ ...troubled, unmatched: undefined, decisions: [{ kind: "override", target: "total", by: -5 }] }),
  ).toEqual(["Two files could be meant.", "The code did not parse."]);
});

test("each reason comes with advice of its own", () => {
  const looks = [...openFlagsOn(troubled), ...openFlagsOn(entryNotGraded("cy"))];
  expect(new Set(looks.map(({ advice }) => advice)).size).toBe(5);
  expect(looks[2]).toEqual({
    kind: "late",
    reason: expect.stringContaining("late"),
    advice: expect.stringContaining("--policy"),
  });
  expect(openFlagsOn({ ...entryNotGraded("cy"), isAssignmentsFault: true })[0].advice).toContain("Fix the spec");
});

test("what a marker has dealt with, and work that is only pending, need no look", () => {
  expect(
    openFlagsOn({
      ...troubled,
      clearedFlags: openFlagsOn(troubled)
        .slice(1)
        .map(({ kind }) => kind),
    }),
  ).toHaveLength(1);
  expect(openFlagsOn(entryFailing("ann", [], { score: null, late: true, waiting: ["style is unmarked."] }))).toEqual(
    [],
  );
});
