import fc from "fast-check";
import { expect, test } from "vitest";
import { annotatedSource } from "../../../grader/report/annotated-source.js";
import { propertyRuns } from "../../support/property.js";
import {
  SOURCE,
  SUBMISSION,
  student,
  WRONG_ANSWER,
  WRONG_TURN,
  withEverything,
  withTotal,
} from "../../support/report-class.js";

const failingAt = (line, rest) =>
  student("a", { shout: { ...WRONG_ANSWER, location: { file: "echo.ts", line }, ...rest } });
const withoutFeedback = (text) => text.replace(/^ *\/\/>.*\n/gm, "");

test("starts with marks that add up, and puts each problem above its line", () => {
  const text = annotatedSource(withTotal(failingAt(2), 75), "Echo", SUBMISSION);
  expect(text).toMatch(/^\/\/> Feedback on Echo: 75 of 100\n/);
  expect(text).toContain("//>   shout    10 / 40\n//>   quiz     60 / 60\n//>   Teacher's change to the total: +5");
  expect(text).toContain("from 70 to 75: Shown in the lab.");
  expect(text).toMatch(/\{\n {2}\/\/> 1\. shout should end with a mark\n( {2}\/\/>.*\n)+ {2}return word/);
  expect(text).toMatch(/shout\("hi"\)\n.*should return +"hi!"\n.*yours returned +"hi !"\n.*\^/);
});

test.for([
  [6, "/* Asks until"],
  [9, "  console.log(`Ready?"],
])("a problem on line %d goes above the comment or string that it is in", ([line, next]) => {
  expect(annotatedSource(failingAt(line), "Echo", SUBMISSION)).toContain(`What stands before the mark?\n${next}`);
});

test("the main file also has the problems of other files and of no file", () => {
  const entry = student("a", {
    shout: { ...WRONG_ANSWER, location: { file: "say.ts", line: 1 } },
    quiz: { ...WRONG_TURN, location: undefined },
  });
  const submission = { main: "echo.ts", files: { ...SUBMISSION.files, "say.ts": "export {};" } };
  expect(annotatedSource(entry, "Echo", submission)).toMatch(/say\.ts, line 1.*before the mark\?.*count a try\?/s);
  expect(annotatedSource(entry, "Echo", submission, "say.ts")).toMatch(/^\/\/> 1\. shout.*mark\?\nexport \{\};$/s);
});

test("a #! line stays first", () => {
  const submission = { main: "echo.ts", files: { "echo.ts": "#!/usr/bin/env node\nrun();" } };
  expect(annotatedSource(failingAt(1), "Echo", submission)).toMatch(/^#!.*\n\/\/> Feedback/);
});

test("whatever the feedback says, it adds only comments", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a\n\r\u2028\u2029`", "*/") });
  fc.assert(
    fc.property(text, fc.integer({ min: -1, max: 14 }), (said, line) => {
      const entry = failingAt(line, { headline: said, explanation: said, hint: said });
      expect(withoutFeedback(annotatedSource(entry, said, SUBMISSION))).toBe(SOURCE);
    }),
    propertyRuns(200),
  );
});

test("has the rubric and each step at the top, and a marker's comment above its line", () => {
  const text = annotatedSource(withEverything("a"), "Echo", SUBMISSION);
  expect(text).toContain("8 / 10\n//>     Unclear names (-2)\n//>   Bonus: +3\n//>   Late penalty: -22");
  expect(text).toMatch(
    /Tidy work\.[\s\S]*has changed since, `let x;`[\s\S]*function shout.*\n {2}\/\/> Comment: Why the space\?/,
  );
  expect(withoutFeedback(text)).toBe(SOURCE);
});
