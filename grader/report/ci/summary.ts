import { problemsOf } from "../../model/problems.js";
import type { PartResult, Result } from "../../model/result.js";
import { isNotGraded } from "../../model/result.js";
import { clip, count, oneLine, printable } from "../../support/text.js";
import { blockedText, notesText, problemText } from "./plain-text.js";

const LONGEST_BLOCK = 6000;
/** A comment may have 65,536 characters. A job summary may have 1 MiB, which this many cannot fill. */
const LONGEST_SUMMARY = 60_000;

/**
 * Any text, as a fenced block. Whatever may quote a student belongs in one: GitHub finds mentions, links and
 * references to issues even in text that is escaped, but never in code.
 */
export function verbatim(text: string): string {
  const body = clip(printable(text), LONGEST_BLOCK);
  const longestRun = Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return `${fence}text\n${body}\n${fence}`;
}

/** The teacher's own words, such as the title of a check, fit for a heading or a cell. */
function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");
}

function table(header: string[], alignments: ("left" | "right")[], rows: string[][]): string {
  const rule = alignments.map((alignment) => (alignment === "right" ? "--:" : "---"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function partRow({ id, score, maxScore, checks, waitsFor, isMarkedLater, unsettled }: PartResult): string[] {
  if (waitsFor?.length) return [escaped(id), `- / ${maxScore}`, `⏳ ${escaped(blockedText(waitsFor))}`];
  const passed = checks.filter((check) => check.passed).length;
  const sign = passed === checks.length ? "✅" : "❌";
  return [
    escaped(id),
    `${isMarkedLater || unsettled ? "?" : score} / ${maxScore}`,
    `${sign} ${passed} of ${checks.length} passed`,
  ];
}

function marksTable({ parts, score, maxScore }: Result): string {
  const total = ["**Total**", `**${score ?? "?"} / ${maxScore}**`, ""];
  return table(["Part", "Marks", "Checks"], ["left", "right", "left"], [...parts.map(partRow), total]);
}

function problemBlocks(result: Result): string[] {
  return problemsOf(result)
    .filter(({ failure }) => failure.kind !== "concealed")
    .map((problem, index) => `### Problem ${index + 1}\n\n${verbatim(problemText(problem))}`);
}

function concealedBlocks({ parts }: Result): string[] {
  const rows = parts.flatMap(({ id, checks }) =>
    checks
      .filter(({ failure }) => failure?.kind === "concealed")
      .map(({ title, points }) => [escaped(id), escaped(title), String(points)]),
  );
  if (rows.length === 0) return [];
  const advice = "Their inputs are not shown yet. Try each rule with inputs of your own.";
  const rules = table(["Part", "Rule", "Points"], ["left", "left", "right"], rows);
  return [`### Hidden checks that did not pass\n\n${advice}\n\n${rules}`];
}

/** Blocks are left out whole, since a cut through one would leave its fence open. */
function withinLimit(opening: string, blocks: string[]): string[] {
  let charactersLeft = LONGEST_SUMMARY - opening.length;
  const kept = blocks.filter((block) => {
    if (block.length + 2 > charactersLeft) return false;
    charactersLeft -= block.length + 2;
    return true;
  });
  const leftOut = blocks.length - kept.length;
  return leftOut === 0 ? kept : [...kept, `There is no space here for ${count(leftOut, "more section")}.`];
}

/** A result in GitHub's Markdown, for a job summary or a comment. `preface` is Markdown, to stand under the heading. */
export function renderSummary(result: Result, preface: string[] = []): string {
  const mark = isNotGraded(result)
    ? "not graded"
    : result.score === null
      ? "not final"
      : `${result.score} of ${result.maxScore}`;
  const verdict = result.score === null ? ["This is not a mark of 0.", verbatim(result.reason ?? "")] : [];
  if (!isNotGraded(result)) verdict.push(marksTable(result));
  const opening = [`## ${escaped(result.assignment)}: ${mark}`, ...preface, ...verdict].join("\n\n");
  const details = [...problemBlocks(result), ...concealedBlocks(result)];
  const notes = notesText(result);
  if (notes !== "") details.push(`### Worth knowing\n\n${verbatim(notes)}`);
  return `${[opening, ...withinLimit(opening, details)].join("\n\n")}\n`;
}
