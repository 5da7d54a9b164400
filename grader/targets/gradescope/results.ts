import { conceal } from "../../model/conceal.js";
import { problemsOf } from "../../model/problems.js";
import type { CheckResult, PartResult, Result } from "../../model/result.js";
import { checkText, notesText } from "../../report/ci/plain-text.js";
import { clip, oneLine, printable } from "../../support/text.js";
import type { HiddenChecks, Visibility } from "./settings.js";

export interface GradescopeTest {
  name: string;
  name_format: "text";
  score: number;
  max_score: number;
  status: "passed" | "failed";
  output: string;
  output_format: "text";
  visibility: Visibility;
}

/** Gradescope's results.json. */
export interface GradescopeResults {
  score: number;
  output: string;
  /** Left to itself, Gradescope reads `output` as HTML. */
  output_format: "text";
  visibility: "visible";
  stdout_visibility: "hidden";
  tests: GradescopeTest[];
}

const LONGEST_OUTPUT = 10_000;

const ABOUT_HIDDEN_CHECKS: Record<HiddenChecks, string> = {
  after_published: "Hidden checks count too. You will see them when the marks are published.",
  after_due_date: "Hidden checks count too. You will see them after the due date.",
  hidden: "Hidden checks count too. They are not shown here.",
  concealed: "A hidden check shows its rule and its points, but not its inputs.",
  visible: "",
};

function asText(text: string): string {
  return clip(printable(text), LONGEST_OUTPUT);
}

function resultsWith(score: number, paragraphs: string[], tests: GradescopeTest[]): GradescopeResults {
  const output = asText(paragraphs.filter(Boolean).join("\n\n"));
  return { score, output, output_format: "text", visibility: "visible", stdout_visibility: "hidden", tests };
}

function testOf(part: PartResult, check: CheckResult, hiddenChecks: HiddenChecks): GradescopeTest {
  return {
    name: oneLine(`${part.id}: ${check.title}`),
    name_format: "text",
    score: check.passed ? check.points : 0,
    max_score: check.points,
    status: check.passed ? "passed" : "failed",
    output: asText(checkText(part.id, check)),
    output_format: "text",
    visibility: check.hidden && hiddenChecks !== "concealed" ? hiddenChecks : "visible",
  };
}

function whereToBegin(shown: Result): string {
  const parts = shown.parts.map((part) => ({ ...part, checks: part.checks.filter(({ hidden }) => !hidden) }));
  const [first] = problemsOf({ ...shown, parts });
  return first ? `Start here: ${first.failure.headline}.` : "Every public check passes.";
}

/** A test for each check. `remarks` say which file was graded. What every student sees at once holds no hidden input. */
export function gradescopeResults(
  result: Result & { score: number },
  hiddenChecks: HiddenChecks,
  remarks: string[],
): GradescopeResults {
  const shown = hiddenChecks === "visible" ? result : conceal(result);
  const tests = (hiddenChecks === "concealed" ? shown : result).parts.flatMap((part) =>
    part.checks.map((check) => testOf(part, check, hiddenChecks)),
  );
  const hasHiddenChecks = result.parts.some(({ checks }) => checks.some(({ hidden }) => hidden));
  const paragraphs = [
    remarks.join("\n"),
    whereToBegin(shown),
    hasHiddenChecks ? ABOUT_HIDDEN_CHECKS[hiddenChecks] : "",
    notesText(shown),
  ];
  return resultsWith(result.score, paragraphs, tests);
}

/** The format cannot say "not graded", and without a score the student would be told only that the grader broke. */
export function nothingToGrade(reason: string, mainFile: string): GradescopeResults {
  return resultsWith(0, [`Nothing was graded. ${reason}`, `Please upload ${mainFile} again.`], []);
}
