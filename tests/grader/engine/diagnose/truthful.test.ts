import fc from "fast-check";
import { expect, test } from "vitest";
import { propertyRuns } from "../../../support/property.js";
import { edited, PLAIN } from "../../../support/submissions.js";
import { untruthsAbout } from "../../../support/untruths.js";

/** Some share a line, and some show only once another has been fixed. */
const MISTAKES = [
  ["lives > 0 &&", "lives >= 0 &&"],
  ["!isWordGuessed(marks)", "!isWordGuessed"],
  ["let i = 0", "let i = 1"],
  ["i < word.length", "i < word.lenght"],
  ["found = true;", "return true;"],
  ["guess.toUpperCase()", "guess.toUpperCase"],
  ["typed.length > 1", "typed.length() > 1"],
  ["if (!hit) lives--;", "if (hit = false) lives++;"],
  ['console.log("Too long.");', 'console.log("Too long.";'],
  ["let lives = 10", "const lives = 9"],
];

test("whichever mistakes come together, every line and output that is shown is the student's own", async () => {
  await fc.assert(
    fc.asyncProperty(fc.subarray(MISTAKES, { minLength: 2, maxLength: 4 }), async (mistakes) => {
      expect(await untruthsAbout([edited(PLAIN, ...mistakes)], "guess-the-word")).toEqual([]);
    }),
    propertyRuns(10),
  );
});
