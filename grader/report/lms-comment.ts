import type { ClassEntry } from "../model/class-results.js";
import type { Excerpt } from "../model/result.js";
import { clip, count, oneLine } from "../support/text.js";
import { decisionText, markText, numberedProblems, placeText, sentence, signed } from "./wording.js";

/** For each piece that quotes a student or the teacher. The whole text is in the student's page. */
const LONGEST_QUOTE = 300;

function quoted(text: string): string {
  return sentence(clip(text, LONGEST_QUOTE));
}

function whereMarksWent({ parts, adjustment }: ClassEntry): string[] {
  const short = parts.filter(({ score, maxScore }) => score < maxScore);
  const marks = short.map(({ id, score, maxScore }) => `${id} ${score}/${maxScore}`);
  return [
    short.length > 0 ? `Marks lost in: ${marks.join(", ")}.` : "",
    adjustment && parts.length > 0 ? `Teacher's change to the total: ${signed(adjustment)}.` : "",
  ];
}

/** One line has no room for a caret, so the marked stretch is named. */
function lineText({ text, start, length }: Excerpt): string {
  const marked = text.slice(start, start + length).trim();
  return `Look at ${marked && marked !== text ? `\`${marked}\` in ` : ""}\`${text}\`.`;
}

function whereToStart(entry: ClassEntry): string[] {
  const [first, ...others] = numberedProblems(entry).filter(({ waived }) => !waived);
  if (!first) return [];
  const { headline, location, excerpt, cause, hint } = first.failure;
  return [
    `Start here: ${quoted(location ? `${headline} (${placeText(location)})` : headline)}`,
    excerpt ? lineText(excerpt) : "",
    // Half an explanation would mislead.
    cause && cause.idea.length <= LONGEST_QUOTE ? sentence(cause.idea) : "",
    hint ? `Hint: ${quoted(hint)}` : "",
    others.length > 0 ? `Your full feedback has ${count(others.length, "more thing")} to fix.` : "",
  ];
}

/**
 * One line of plain text for a comment cell. It starts with words of ours, so it is never a formula. `scaled` is the
 * mark as the LMS shows it.
 */
export function commentFor(entry: ClassEntry, scaled?: { score: number; maximum: number }): string {
  if (entry.score === null) return oneLine(`Not graded: ${quoted(entry.reason ?? "please ask your teacher")}`);
  const isScaled = scaled && scaled.maximum !== entry.maxScore;
  const mark = isScaled
    ? `${scaled.score} of ${scaled.maximum}, scaled from ${markText(entry)} points`
    : markText(entry);
  const sentences = [
    `Mark: ${mark}.`,
    ...whereMarksWent(entry),
    ...(entry.decisions ?? []).map((decision) => quoted(decisionText(decision, entry))),
    ...whereToStart(entry),
  ];
  return oneLine(sentences.filter(Boolean).join(" "));
}
