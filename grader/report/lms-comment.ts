import type { ClassEntry, ClassPart } from "../model/class-results.js";
import type { Excerpt } from "../model/result.js";
import { isNotGraded, sumOfParts } from "../model/result.js";
import { clip, count, oneLine } from "../support/text.js";
import { stepsToTotal } from "./mark-steps.js";
import {
  commentText,
  decisionText,
  markText,
  NOT_FINAL,
  numberedProblems,
  partName,
  placeText,
  rubricLines,
  sentence,
} from "./wording.js";

/** For each piece that quotes a student or the teacher. The whole text is in the student's page. */
const LONGEST_QUOTE = 300;

/** Markers' comments get more space: where the LMS takes no files back, this is all that the student reads. */
const LONGEST_COMMENT = 1000;
const MOST_COMMENTS = 20;

function quoted(text: string): string {
  return sentence(clip(text, LONGEST_QUOTE));
}

function whereMarksWent(entry: ClassEntry): string[] {
  const { parts } = entry;
  const marks = (some: ClassPart[]): string =>
    some.map((part) => `${partName(part)} ${part.score}/${part.maxScore}`).join(", ");
  const short = parts.filter(({ score, maxScore, isBonus }) => score < maxScore && !isBonus);
  const bonus = parts.filter(({ score, isBonus }) => isBonus && score > 0);
  const byHand = parts.filter(({ rubric }) => rubric?.length);
  return [
    short.length > 0 ? `Marks lost in: ${marks(short)}.` : "",
    bonus.length > 0 ? `Marks gained in: ${marks(bonus)}.` : "",
    ...byHand.map((part) => `Marked by hand, ${part.id}: ${rubricLines(part).map(quoted).join(" ")}`),
  ];
}

/** Those on the total come last, and each starts from where the one before it ended. */
function decisions(entry: ClassEntry): string[] {
  const texts = (entry.decisions ?? []).map((decision) => quoted(decisionText(decision, entry)));
  const { length } = stepsToTotal(entry);
  if (length === 0 || entry.parts.length === 0) return texts;
  return texts.toSpliced(-length, 0, `The parts add up to ${sumOfParts(entry.parts)}.`);
}

function markersComments({ comments = [] }: ClassEntry): string[] {
  const rest = comments.length - MOST_COMMENTS;
  return [
    ...comments.slice(0, MOST_COMMENTS).map((comment) => sentence(clip(commentText(comment), LONGEST_COMMENT))),
    rest > 0 ? `Your full feedback has ${count(rest, "more comment")}.` : "",
  ];
}

/** One line has no space for a caret, so the marked stretch is named. */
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
  if (isNotGraded(entry)) {
    const reason = `Not graded: ${quoted(entry.reason ?? "please ask your teacher")}`;
    return oneLine([reason, ...markersComments(entry)].filter(Boolean).join(" "));
  }
  if (entry.waiting) return NOT_FINAL;
  const isCapped = scaled && scaled.score === scaled.maximum && (entry.score ?? 0) > entry.maxScore;
  const how = isCapped ? "which is the most that can be entered, for" : "scaled from";
  const mark =
    scaled && (isCapped || scaled.maximum !== entry.maxScore)
      ? `${scaled.score} of ${scaled.maximum}, ${how} ${markText(entry)} points`
      : markText(entry);
  const sentences = [
    `Mark: ${mark}.`,
    ...whereMarksWent(entry),
    ...decisions(entry),
    entry.attemptNote ? quoted(entry.attemptNote) : "",
    ...markersComments(entry),
    ...whereToStart(entry),
  ];
  return oneLine(sentences.filter(Boolean).join(" "));
}
