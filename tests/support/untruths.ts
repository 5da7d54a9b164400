import { gradeEach } from "./submissions.js";

const failuresIn = ({ parts }) => parts.flatMap(({ checks }) => checks.flatMap(({ failure }) => failure ?? []));
const squeezed = (text) => text.replace(/\s+/g, "");
const runOf = ({ calls, comparison, conversation }) =>
  (comparison || conversation) && JSON.stringify([calls, comparison?.actual, conversation?.typed, conversation?.shown]);

/**
 * All that the feedback on these submissions quotes as the student's line or output, and that is not. What is theirs is
 * taken from a marking in which no edit is tried.
 */
export async function untruthsAbout(submissions, assignment) {
  const told = await gradeEach(submissions, assignment);
  const plain = await gradeEach(submissions, assignment, { trace: { part: "no part has this name" } });
  return told.flatMap((result, at) => {
    const realRuns = failuresIn(plain[at]).map(runOf);
    return failuresIn(result).flatMap((failure) => {
      const { excerpt, location } = failure;
      const source = submissions[at].files?.[location?.file] ?? submissions[at];
      const line = excerpt && squeezed(source.split("\n")[location.line - 1] ?? "");
      const isOwnLine = !excerpt || excerpt.text.split(/[…\ufffd]/).every((piece) => line.includes(squeezed(piece)));
      const run = runOf(failure);
      return [isOwnLine ? [] : `quotes ${excerpt.text}`, !run || realRuns.includes(run) ? [] : `shows ${run}`].flat();
    });
  });
}
