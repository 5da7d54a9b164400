import { expect, test } from "vitest";
import { adjust } from "../../../grader/class/adjustments/adjust.js";
import { changesBetween } from "../../../grader/class/changes.js";
import { entryFailing, entryNotGraded, resultsOf } from "../../support/marks.js";

const changes = (before, after) => changesBetween(resultsOf([before].flat()), resultsOf([after].flat()));
const short = entryFailing("ann", ["play/wins"]);
const full = entryFailing("ann");
const pinned = (entry) => adjust(entry, [{ student: "ann", target: "total", mark: 25, reason: "Appeal" }]);

test("the same marks are no change", () => {
  expect(changes([pinned(short), entryNotGraded("cy")], [pinned(short), entryNotGraded("cy")])).toEqual([]);
});

test("a change names the check behind it", () => {
  expect(changes(short, full)).toEqual([{ id: "ann", from: 18, to: 30, causes: ["play/wins now passes"] }]);
  expect(changes(full, { ...short, hash: "new" })[0].causes).toEqual([
    "different code was handed in",
    "play/wins now fails",
  ]);
});

test("a check that came, went or changed its worth is named", () => {
  const withWins = (change) => {
    const entry = structuredClone(short);
    Object.assign(entry.parts[1].checks[0], change);
    return { ...entry, score: 19 };
  };
  expect(changes(short, withWins({ id: "play/ends" }))[0].causes).toEqual([
    "play/ends is new, and fails",
    "play/wins is no longer checked",
  ]);
  expect(changes(short, withWins({ points: 11 }))[0].causes).toEqual(["play/wins is worth 11, not 12"]);
});

test("a decision that was made or withdrawn is named", () => {
  expect(changes(short, pinned(short))[0].causes).toEqual(["total set to 25, from 18: Appeal"]);
  expect(changes(pinned(short), short)[0].causes).toEqual(["the override of total no longer applies"]);
});

test("an automatic mark that moves under an override is told", () => {
  expect(changes(pinned(short), pinned(full))[0].causes).toContain(
    "the automatic mark went from 18 to 30, but your decision stands",
  );
});

test("students who came, went or lost their mark are listed", () => {
  expect(changes([full, entryFailing("bob")], [entryNotGraded("ann"), entryFailing("cy")])).toEqual([
    { id: "ann", from: 30, to: null, causes: ["not graded: No file was found."] },
    { id: "cy", from: null, to: 30, causes: ["not in the earlier run"] },
    { id: "bob", from: 30, to: null, causes: ["not in this run"] },
  ]);
});

test("different code under an override is told first, whether or not a mark moves", () => {
  expect(changes(pinned(short), pinned({ ...short, hash: "new" }))[0].causes).toEqual([
    "different code was handed in",
    "your decision stands",
  ]);
  const late = (entry) => adjust(entry, [{ student: "ann", target: "total", mark: { by: -5 }, reason: "Late" }]);
  expect(changes(late(short), late({ ...full, hash: "new" }))[0].causes).toEqual([
    "different code was handed in",
    "the automatic mark went from 18 to 30, but your decision stands",
    "play/wins now passes",
  ]);
  expect(changes(short, late(short))[0].causes).toEqual(["total minus 5, from 18 to 13: Late"]);
});
