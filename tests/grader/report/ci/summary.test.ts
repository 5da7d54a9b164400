import fc from "fast-check";
import { expect, test } from "vitest";
import { conceal } from "../../../../grader/model/conceal.js";
import { notGraded } from "../../../../grader/model/result.js";
import { renderSummary } from "../../../../grader/report/ci/summary.js";
import { blockedResult, failing, failureQuoting, passing, resultOf } from "../../../support/checked-result.js";
import { awkwardText, outsideFences } from "../../../support/github-text.js";
import { propertyRuns } from "../../../support/property.js";

const INVENTED = { id: "invented", maxScore: 10 };

test("the table has a row for each part, and their total", () => {
  const summary = renderSummary(
    resultOf({ double: [passing("doubles", 2.5)], half: [passing("halves", 0.1), failing("rounds")] }),
  );
  expect(summary).toContain("| double | 2.5 / 2.5 | ✅ 1 of 1 passed |\n| half | 0.1 / 1.1 | ❌ 1 of 2 passed |");
  expect(summary).toContain("| **Total** | **2.6 / 3.6** |");
  expect(summary).toContain("It should be that it rounds");
});

test("a blocked part is unmarked, not failed", () => {
  expect(renderSummary(blockedResult())).toContain("| play | - / 3 | ⏳ Not marked yet: blocked by double |");
});

test("work that was not graded has no number", () => {
  const summary = renderSummary(notGraded(INVENTED, "A worker died."));
  expect(summary).toMatch(/^## invented: not graded\n.*A worker died\./s);
  expect(summary).not.toContain("10");
});

test("concealed checks are listed by rule and points", () => {
  const summary = renderSummary(
    conceal(resultOf({ double: [failing("keeps a|b_c <as> is", {}, { hidden: true, points: 2 })] })),
  );
  expect(summary).toContain(String.raw`| double | keeps a\|b\_c \<as\> is | 2 |`);
  expect(summary).not.toContain("Problem 1");
});

test("whatever a student prints or names stays inside a fence", () => {
  const markdownFor = (text) => {
    const notes = [{ kind: "type-error", message: text, location: { file: text, line: 1 } }];
    const results = [
      resultOf({ double: [failing("doubles", failureQuoting(text))] }, { notes }),
      notGraded(INVENTED, text),
    ];
    return results.map((result) => outsideFences(renderSummary(result)));
  };
  fc.assert(
    fc.property(awkwardText, (text) => {
      expect(markdownFor(text)).toEqual(markdownFor("harmless"));
    }),
    propertyRuns(300),
  );
});

test("a huge result fits a comment, and says what it leaves out", () => {
  const checks = Array.from({ length: 60 }, (_, index) =>
    failing(`does ${index}`, failureQuoting(`${index}${"`".repeat(9000)}`)),
  );
  const summary = renderSummary(resultOf({ double: checks }));
  expect(summary.length).toBeLessThan(65_000);
  expect(outsideFences(summary)).toMatch(/Problem 1\n.*no space here for \d+ more sections/s);
});

test("a syntax error that cost marks is told once", () => {
  const location = { file: "a.ts", line: 2 };
  const notes = [
    { kind: "syntax-error", message: "Missing bracket", location },
    { kind: "syntax-error", message: "Stray comma", location: { file: "a.ts", line: 9 } },
  ];
  const check = failing("parses", { kind: "syntax-error", explanation: "Missing bracket", location });
  const summary = renderSummary(resultOf({ double: [check] }, { notes }));
  expect(summary.match(/Missing bracket/g)).toHaveLength(1);
  expect(summary).toContain("a.ts:9: Stray comma");
});
