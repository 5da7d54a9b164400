import type { ClassEntry } from "../model/class-results.js";
import { clip, count, oneLine } from "../support/text.js";
import { decisionText, markText, numberedProblems, placeText, sentence, signed } from "./html/entry-text.js";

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

function whereToStart(entry: ClassEntry): string[] {
  const [first, ...others] = numberedProblems(entry).filter(({ waived }) => !waived);
  if (!first) return [];
  const { headline, location, hint } = first.failure;
  return [
    `Start here: ${quoted(location ? `${headline} (${placeText(location)})` : headline)}`,
    hint ? `Hint: ${quoted(hint)}` : "",
    others.length > 0 ? `Your full feedback has ${count(others.length, "more thing")} to fix.` : "",
  ];
}

/** The mark as the LMS shows it. */
interface Scaled {
  score: number;
  maximum: number;
}

function markSentence(entry: ClassEntry, scaled?: Scaled): string {
  if (!scaled || scaled.maximum === entry.maxScore) return `Mark: ${markText(entry)}.`;
  return `Mark: ${scaled.score} of ${scaled.maximum}, scaled from ${markText(entry)} points.`;
}

/** One line of plain text for a comment cell. It starts with words of ours, so it is never a formula. */
export function commentFor(entry: ClassEntry, scaled?: Scaled): string {
  if (entry.score === null) return oneLine(`Not graded: ${quoted(entry.reason ?? "please ask your teacher")}`);
  const sentences = [
    markSentence(entry, scaled),
    ...whereMarksWent(entry),
    ...(entry.decisions ?? []).map((decision) => quoted(decisionText(decision, entry))),
    ...whereToStart(entry),
  ];
  return oneLine(sentences.filter(Boolean).join(" "));
}
