import { type FilledRow, REFORMATTED_ID, type RowWarning } from "../roster/filled-row.js";
import { bareTitle } from "../roster/keys.js";
import type { Roster } from "../roster/roster.js";

const HTML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "<br>" };

/** Moodle stores a comment as HTML. The paragraph also keeps a spreadsheet from taking it for a formula. */
export function writeComment(comment: string, roster: Roster): string {
  const escaped = comment.replace(/\r\n?/g, "\n").replace(/[&<>"\n]/g, (character) => HTML_ESCAPES[character]);
  const asEntity = (character: string): string => `&#${character.codePointAt(0)};`;
  return `<p>${roster.form.encoding === "windows-1252" ? escaped.replace(/[^ -~]/gu, asEntity) : escaped}</p>`;
}

function hadComment({ person }: FilledRow, roster: Roster): boolean {
  return Boolean(person.cells[roster.commentColumn ?? -1]?.text.trim());
}

/**
 * Moodle skips a row that was marked after the date in it. It writes that date in the teacher's language and reads it
 * as English, so in any other language every row that was ever marked is skipped.
 */
function isSkippedRegrade(row: FilledRow, roster: Roster): boolean {
  const wasMarked = row.present !== "" || hadComment(row, roster);
  if (!wasMarked || !(row.comment !== "" || row.replacesMark)) return false;
  const date = row.person.cells[roster.head[0].findIndex((title) => bareTitle(title.text) === "lastmodifiedgrade")];
  return !date || (/\d/.test(date.text) && !/day\b/.test(date.text));
}

export const rowWarnings: RowWarning[] = [
  {
    applies: ({ person }) => person.locked,
    text: (who) => `Moodle will skip these marks, which are locked there: ${who}.`,
  },
  {
    applies: (row, roster) => row.comment !== "" && hadComment(row, roster),
    text: (who) => `upload.csv replaces the feedback comment that is already there for ${who}.`,
  },
  {
    applies: isSkippedRegrade,
    text: (who) =>
      `Moodle reads a worksheet's dates only in English, so it will likely skip those who were marked before: ${who}. When you upload, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". That also overwrites marks entered since you downloaded the worksheet, so use a fresh one.`,
  },
  REFORMATTED_ID,
];
