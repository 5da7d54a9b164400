import type { ClassEntry } from "../model/class-results.js";
import { furtherNotes, noteText } from "../model/problems.js";
import type { Location } from "../model/result.js";
import { isNotGraded } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import { printable } from "../support/text.js";
import { sourceLines } from "./html/source-tokens.js";
import { stepsToTotal } from "./mark-steps.js";
import { problemLines } from "./problem-text.js";
import {
  commentText,
  decisionText,
  handingLines,
  markText,
  NOT_FINAL,
  numberedProblems,
  partName,
  placeText,
  rubricLines,
  signed,
} from "./wording.js";

/** Starts every line that we add, so that a student can search for them, or take them all out. */
const PREFIX = "//>";

interface Remark {
  location?: Location;
  lines: string[];
}

function asComments(lines: string[], indent: string = ""): string[] {
  return lines.flatMap((line) => printable(line).split("\n")).map((line) => `${indent}${PREFIX} ${line}`.trimEnd());
}

function remarksOf(entry: ClassEntry): Remark[] {
  const problems = numberedProblems(entry).map((problem) => {
    const { number, failure, waived } = problem;
    const title = `${number}. ${failure.headline}${waived ? " (waived, so it cost no marks)" : ""}`;
    return { location: failure.location, lines: [title, ...problemLines(problem)] };
  });
  const notes = furtherNotes(entry).map((note) => ({ location: note.location, lines: [`Note: ${noteText(note)}`] }));
  const comments = (entry.comments ?? []).map((comment) =>
    comment.on && !comment.isOutdated
      ? { location: comment.on, lines: [`Comment: ${comment.text}`] }
      : { lines: [commentText(comment)] },
  );
  return [...comments, ...problems, ...notes];
}

function summary(entry: ClassEntry, title: string): string[][] {
  const width = Math.max(0, ...entry.parts.map((part) => partName(part).length));
  const parts = entry.parts.flatMap((part) => [
    `  ${partName(part).padEnd(width)} ${String(part.score).padStart(5)} / ${part.maxScore}`,
    ...rubricLines(part).map((line) => `    ${line}`),
  ]);
  if (parts.length > 0) parts.push(...stepsToTotal(entry).map(({ label, points }) => `  ${label}: ${signed(points)}`));
  return [
    [`Feedback on ${title}: ${markText(entry)}`],
    entry.reason && isNotGraded(entry) ? [entry.reason] : [],
    entry.waiting ? [NOT_FINAL] : [],
    handingLines(entry),
    parts,
    (entry.decisions ?? []).map((decision) => decisionText(decision, entry)),
  ];
}

/** Each remark goes above its line, or above the start of the comment or string that the line is inside. */
function withRemarks(source: string, remarks: Remark[]): string[] {
  const shapes = sourceLines(source);
  const lines = source.split("\n");
  const above = new Map<number, string[]>();
  for (const remark of remarks) {
    let index = Math.min(Math.max(remark.location?.line ?? 1, 1), shapes.length) - 1;
    while (shapes[index].continues) index -= 1;
    const indent = lines[index].match(/^[ \t]{0,40}/)?.[0];
    const earlier = above.get(index);
    above.set(index, [...(earlier ?? []), ...asComments(earlier ? ["", ...remark.lines] : remark.lines, indent)]);
  }
  return lines.flatMap((line, index) => [...(above.get(index) ?? []), line]);
}

/**
 * One of the student's files, the main one unless named, with their feedback as comments in it. The code still does
 * what it did. The main file has all the feedback: what belongs to none of its lines stands at the top.
 */
export function annotatedSource(entry: ClassEntry, title: string, submission?: Submission, file?: string): string {
  const name = file ?? submission?.main;
  const source = name === undefined ? "" : (submission?.files[name] ?? "");
  const isHere = ({ location }: Remark): boolean => location !== undefined && location.file === name;
  const remarks = remarksOf(entry);
  const code = withRemarks(source, remarks.filter(isHere));
  if (name !== submission?.main) return code.join("\n");

  const contents = remarks.map((remark) => {
    const [first, ...rest] = remark.lines;
    if (isHere(remark)) return [first, "  See below, in your code."];
    return [first, ...(remark.location ? [`  In ${placeText(remark.location)}`] : []), ...rest];
  });
  const about = submission
    ? [`Lines that start with ${PREFIX} were added. The rest is your work, as it was graded.`]
    : [];
  const paragraphs = [...summary(entry, title), ...contents, about].filter((lines) => lines.length > 0);
  const heading = asComments(paragraphs.flatMap((lines) => [...lines, ""]));
  // "#!" is only allowed on the first line.
  const hashbang = source.startsWith("#!") ? code.splice(code.indexOf(source.split("\n", 1)[0]), 1) : [];
  return [...hashbang, ...heading, ...code].join("\n");
}
