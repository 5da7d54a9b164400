import { expect, test } from "vitest";
import { adjust } from "../../../grader/class/adjustments/adjust.js";
import { withOutdatedOverrides } from "../../../grader/class/earlier.js";
import { needsALook } from "../../../grader/model/needs-a-look.js";
import { entryFailing, entryNotGraded, resultsOf } from "../../support/marks.js";

const decided = (entry, reason = "Appeal") => adjust(entry, [{ student: entry.id, target: "total", mark: 25, reason }]);
const old = entryFailing("ann");
const fresh = entryFailing("ann", [], { hash: "new", late: true, notes: [{ kind: "syntax-error", message: "" }] });

/** Why the student needs a look after these runs into one folder. */
function looksAfter(...runs) {
  const last = runs.map((entry) => resultsOf([entry])).reduce((earlier, now) => withOutdatedOverrides(earlier, now));
  return needsALook(last.submissions[0]).join(" ");
}

test("an override settles only the work that it was written for", () => {
  expect(looksAfter(fresh, decided(fresh), decided(fresh))).toBe("");
  expect(looksAfter(decided(old), decided(fresh))).toMatch(/Different work.*did not parse.*late/);
  expect(looksAfter(old, decided(fresh))).toContain("Different work");
});

test("the student stays listed until the row changes, or the work is the old one again", () => {
  const runs = [decided(old), decided(fresh)];
  expect(looksAfter(...runs, decided(fresh))).toContain("Different work");
  expect(looksAfter(...runs, decided(fresh, "Seen again"))).toBe("");
  expect(looksAfter(...runs, decided(old))).toBe("");
});

test("work that comes in after a mark for none is listed, under a new id too", () => {
  const name = "Ann Invented";
  expect(looksAfter(decided({ ...entryNotGraded("001"), name }), decided({ ...old, name }))).toContain(
    "Different work",
  );
});
