import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { lmsOf } from "../../../grader/lms/list.js";
import { annotationsOf } from "../../../grader/report/ci/annotations.js";
import { renderJunit } from "../../../grader/report/ci/junit.js";
import { renderSummary } from "../../../grader/report/ci/summary.js";
import { renderFeedbackPage } from "../../../grader/report/html/feedback-page.js";
import { renderReport } from "../../../grader/report/html/report.js";
import { commentFor } from "../../../grader/report/lms-comment.js";
import { buildReturnZip } from "../../../grader/report/return-zip.js";
import { commonMistakes } from "../../../grader/report/statistics.js";
import { gradescopeResults } from "../../../grader/targets/gradescope/results.js";
import {
  classOf,
  KNOWN_MISTAKE,
  SUBMISSION,
  student,
  textOf,
  WRONG_ANSWER,
  WRONG_TURN,
} from "../../support/report-class.js";

const FOUND = {
  excerpt: { text: 'return word + " !";', start: 14, length: 4 },
  cause: {
    id: "space-in-text",
    title: "A space in a string",
    idea: "A space between quotes is part of the string.",
    mend: { before: ['return word + " !";'], after: ["return theAnswer;"] },
  },
};
const ann = student("ann", { shout: { ...WRONG_ANSWER, ...FOUND } });
const page = (entry) => renderFeedbackPage(entry, classOf([entry]), SUBMISSION);

function returned(returnAs) {
  const results = classOf([{ ...ann, lms: { returnAs } }], { platform: "canvas" });
  const [file] = Object.values(unzipSync(buildReturnZip(results, new Map([["ann", SUBMISSION]]), lmsOf("canvas"))));
  return (returnAs.endsWith(".zip") ? Object.values(unzipSync(file)) : [file]).map((one) => strFromU8(one)).join("");
}

const CARET = /2 \| return word.*(\n|\\n).* \^{4}/;

test.for([
  ["their page", () => page(ann), /return word \+ <mark>&quot; !&quot;<\/mark>;/],
  ["an LMS comment", () => commentFor(ann), /Look at `" !"` in `return word \+ " !";`/],
  ["returned code", () => returned("ann_1_2_echo.ts"), CARET],
  ["a returned zip", () => returned("ann_1_2_work.zip"), CARET],
  ["a summary or a pull request's comment", () => renderSummary(ann), CARET],
  ["annotations", () => JSON.stringify(annotationsOf(ann, { folder: ".", workspace: "." })), CARET],
  ["JUnit", () => renderJunit(ann), CARET],
  ["Gradescope", () => JSON.stringify(gradescopeResults(ann, "visible", [])), CARET],
])("a student gets the line and the idea, and never the edit, in %s", ([, render, line]) => {
  expect(render()).toMatch(line);
  expect(render()).toContain(FOUND.cause.idea);
  expect(render()).not.toContain("theAnswer");
});

test("the teacher sees the edit, in the example of a mistake and in the student's feedback", () => {
  const report = textOf(renderReport(classOf([ann]), (id) => id));
  expect(report.split('- return word + " !"; + return theAnswer;')).toHaveLength(3);
});

test("a place that is only where the function starts is told as such", () => {
  expect(textOf(page(student("bo", { quiz: WRONG_TURN })))).toContain(
    "Somewhere in the code that starts at echo.ts, line 7",
  );
  expect(page(ann)).not.toContain("Somewhere");
});

test("mistakes are counted by their cause in one part, under the teacher's name for them if there is one", () => {
  const others = [
    student("bo", { quiz: { ...WRONG_TURN, ...FOUND } }),
    student("cy", { shout: { ...KNOWN_MISTAKE, ...FOUND } }),
  ];
  expect(commonMistakes([ann, ...others]).map(({ title, cases }) => [title, cases.length])).toEqual([
    ["shout: A space in a string", 1],
    ["quiz: A space in a string", 1],
    ["shout: A blank before the mark", 1],
  ]);
});
