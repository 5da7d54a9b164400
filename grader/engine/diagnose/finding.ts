import { type Change, withChanges } from "../../model/change.js";
import { inLanguageOf } from "../../model/language.js";
import type { Cause, Excerpt, Failure, Location } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { lineNumberAt } from "../../support/line-number.js";
import { clip, oneLine } from "../../support/text.js";
import type { Span } from "../read/code.js";
import type { Suspect } from "./suspect.js";

const WIDEST_EXCERPT = 66;
const LEAD_BEFORE_MARK = 24;
const MOST_LINES_OF_A_FIX = 6;

/** A mistake that has been shown to matter. */
export interface Finding {
  location: Location;
  excerpt: Excerpt;
  cause: Cause;
  question?: string;
  /** How each check that it changes went before it was fixed, by the check's id. */
  failures: Map<string, Failure>;
}

export function lineOfSpan({ file, start }: Span, { files }: Submission): number {
  return lineNumberAt(files[file], start);
}

/** The first line of a stretch. Each character stays one character, so that the mark stays under its place. */
export function excerptOf({ file, start, end }: Span, { files }: Submission): Excerpt {
  const source = files[file];
  const lineStart = start === 0 ? 0 : source.lastIndexOf("\n", start - 1) + 1;
  const [line] = source.slice(lineStart).split("\n", 1);
  const shown = line
    .replace(/\s/g, " ")
    .replace(/[\p{Cc}\p{Cf}]/gu, (found) => "\ufffd".repeat(found.length))
    .trimEnd();
  const indent = Math.min(start - lineStart, shown.length - shown.trimStart().length);
  const at = start - lineStart;
  const from =
    shown.length - indent <= WIDEST_EXCERPT
      ? indent
      : Math.max(indent, Math.min(at - LEAD_BEFORE_MARK, shown.length - WIDEST_EXCERPT));
  const to = Math.min(shown.length, from + WIDEST_EXCERPT);
  const [lead, tail] = [from > indent ? "…" : "", to < shown.length ? "…" : ""];
  const length = Math.max(1, Math.min(end - start, to - at));
  return { text: lead + shown.slice(from, to) + tail, start: lead.length + at - from, length };
}

/** All the code of one line. */
export function spanOfLine({ file, line }: Location, { files }: Submission): Span {
  const lines = files[file].split("\n");
  const end = lines.slice(0, line).join("\n").length;
  return { file, start: end - (lines[line - 1] ?? "").trimStart().length, end };
}

function fixOf(changes: Change[], submission: Submission): Cause["mend"] {
  const fixed = withChanges(submission, changes);
  const pairs = [...new Set(changes.map(({ file }) => file))].flatMap((file) => {
    const after = fixed.files[file].split("\n");
    return submission.files[file]
      .split("\n")
      .flatMap((line, at) => (line === after[at] ? [] : [[line, after[at] ?? ""]]));
  });
  const side = (index: number): string[] =>
    pairs
      .map((pair) => clip(oneLine(pair[index]).trim(), 200))
      .filter((line) => !/^;?$/.test(line))
      .slice(0, MOST_LINES_OF_A_FIX);
  return { before: side(0), after: side(1) };
}

/** `fix` is the one of the suspect's that was taken, if any. */
export function findingOf(
  suspect: Omit<Suspect, "fixes">,
  fix: Change[] | undefined,
  submission: Submission,
  failures: Finding["failures"],
): Finding {
  const { id, title, idea, question, span } = suspect;
  const said = (text: string, longest: number): string => clip(oneLine(inLanguageOf(span.file, text)), longest);
  return {
    location: { file: span.file, line: lineOfSpan(span, submission) },
    excerpt: excerptOf(span, submission),
    cause: { id, title, idea: said(idea, 600), ...(fix && { mend: fixOf(fix, submission) }) },
    question: question && said(question, 400),
    failures,
  };
}

/** A failure, led to the line of a finding. The teacher's own hint for a known mistake is kept. */
export function toldAs({ location, excerpt, cause, question }: Finding, failure: Failure): Failure {
  const hint = failure.mistake ? failure.hint : question || failure.hint;
  return { ...failure, location, excerpt, cause, hint };
}
