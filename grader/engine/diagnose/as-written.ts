import { meaningOf } from "../../model/failure-kinds.js";
import type { Failure } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { excerptOf, spanOfLine } from "./finding.js";

/** Some mistakes show only in code that we have fixed. A student is shown neither that code, nor what it did. */

function runOf({ kind, calls, comparison, conversation }: Failure): string {
  return JSON.stringify([kind, calls, comparison, conversation]);
}

/** The same place, in the student's own version of the line. */
function onOwnLine(failure: Failure, submission: Submission): Failure {
  const { location, excerpt } = failure;
  if (!location || !excerpt || submission.files[location.file] === undefined) return failure;
  const whole = spanOfLine(location, submission);
  const line = submission.files[location.file].slice(whole.start, whole.end);
  if (line.replace(/\s/g, " ").includes(excerpt.text.replace(/^…|…$/g, "").trimStart())) return failure;
  const marked = excerpt.text.slice(excerpt.start, excerpt.start + excerpt.length);
  const at = marked && line.split(marked).length === 2 ? line.indexOf(marked) : -1;
  const span = at < 0 ? whole : { ...whole, start: whole.start + at, end: whole.start + at + marked.length };
  return { ...failure, excerpt: { ...excerptOf(span, submission), ...(at < 0 && { length: 0 }) } };
}

/** Says what was wanted, and not what the fixed code gave. */
function withoutRun({ comparison, conversation, calls, ...rest }: Failure): Failure {
  const typed = conversation?.typed.map((line) => JSON.stringify(line)).join(" ");
  const wanted = comparison
    ? `Here, ${calls?.at(-1) ?? "it"}: ${comparison.expectedLabel} ${comparison.expected}.`
    : conversation?.expected && `${typed ? `After typing ${typed}, we` : "We"} expect ${conversation.expected}.`;
  const what = meaningOf(rest).isWrongResult ? "This is still wrong" : "This happens";
  return { ...rest, explanation: [`${what} once the other mistake is fixed.`, wanted].filter(Boolean).join(" ") };
}

/** `own` has the failures of the code as it was handed in. */
export function asWritten(failure: Failure, own: readonly Failure[], submission: Submission): Failure {
  const hasRun = failure.calls || failure.comparison || failure.conversation;
  const isTrue = !hasRun || own.some((one) => runOf(one) === runOf(failure));
  return onOwnLine(isTrue ? failure : withoutRun(failure), submission);
}
