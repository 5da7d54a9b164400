import { ABOUT_STUDENTS } from "../class/marking/action.js";
import { conflictsIn, conflictText } from "../class/marking/conflicts.js";
import { isFromFile } from "../class/marking/copy-edits.js";
import { joinMarking } from "../class/marking/join.js";
import { lostMarkingText } from "../class/marking/owners.js";
import { recoverFolder, rewriteOutputs } from "../class/reopen.js";
import { nameOf } from "../report/wording.js";
import { groupBy } from "../support/group-by.js";
import { COLUMNS, indented, wrap } from "../support/terminal-text.js";
import { count, logLine } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { MarkedClass } from "./marked-class.js";
import { rowOf } from "./overview.js";
import { say } from "./run-review.js";

function conflictLines({ ledger, hand, students }: MarkedClass): string[] {
  const lines = conflictsIn(ledger, hand.parts, [...ABOUT_STUDENTS, "item"]).map((conflict) => {
    const student = conflict.key.kind === "item" ? undefined : students.get(conflict.key.of);
    return `- ${student ? `${nameOf(student.entry)}: ` : ""}${conflictText(conflict)}`;
  });
  lines.push(...hand.disputes.map(({ text }) => `- ${text}`));
  if (lines.length === 0) return ["There are no conflicts."];
  return [
    "",
    `${count(lines.length, "conflict")} to settle on the page. A mark in conflict is pending until then.`,
    ...lines.flatMap((line) => indented(wrap(logLine(line), COLUMNS - 2, "  "), 2)),
    "",
  ];
}

/** Takes in other markers' copies, and writes the outputs again. */
export async function runJoin(folder: string, sources: string[]): Promise<void> {
  const recovered = await recoverFolder(folder);
  const { actions, warnings } = joinMarking(folder, new MarkedClass(folder).decided, sources);
  const marked = new MarkedClass(folder);
  const came = [...groupBy(actions, ({ marker }) => marker)].flatMap(([marker, own]) =>
    own.every(isFromFile)
      ? [`Joined ${count(own.length, "edit")} to ${marker}:`, ...own.map(({ did }) => `  - ${did}`)]
      : `Joined ${count(own.length, "action")} by ${marker}.`,
  );
  const { context, lost } = marked.hand;
  const rows = [...marked.students.values()].map((student) => rowOf(marked, student));
  const unmarked = rows.filter(({ isUnmarked, isInConflict }) => isUnmarked && !isInConflict).length;
  say(
    ...recovered,
    ...(came.length > 0 ? came : [`Nothing is new: ${folder} has all of that marking already.`]),
    ...warnings,
    ...context.warnings,
    ...lost.map(lostMarkingText),
    ...conflictLines(marked),
    ...(unmarked > 0 ? [`${count(unmarked, "student is", "students are")} still unmarked.`] : []),
  );
  const { notices } = await rewriteOutputs(folder).catch((error: Error) => {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The marking is joined, but the gradebook and feedback do not have it yet. ${error.message}`);
  });
  say(
    ...notices.filter((notice) => !context.warnings.includes(notice)),
    `The gradebook and feedback in ${folder} are up to date.`,
  );
}
