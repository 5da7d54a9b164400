import type { Cell } from "../../support/csv.js";
import { readNumber, scale, writeNumber } from "./numbers.js";
import type { Person, Roster } from "./roster.js";

const EXCUSED = /^(?:EX|N\/A|excused|exempt(?:ed)?)$/i;
const HTML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "<br>" };

export function presentMark(person: Person, roster: Roster): string {
  return person.cells[roster.markColumn].text.trim();
}

export function presentComment(person: Person, roster: Roster): string {
  return person.cells[roster.commentColumn ?? -1]?.text.trim() ?? "";
}

export function isExcused(person: Person, roster: Roster): boolean {
  return EXCUSED.test(presentMark(person, roster));
}

export function markText(score: number, maxScore: number, roster: Roster): string {
  return writeNumber(scale(score, maxScore, roster.maximum), roster.decimalMark);
}

/** Whether `mark` would take the place of another. Blackboard's "Needs Grading", in any language, is no mark. */
export function changesMark(person: Person, mark: string, roster: Roster): boolean {
  const present = presentMark(person, roster);
  if (present === "" || present === "-" || (roster.platform === "blackboard" && /^\D{4,}$/.test(present))) return false;
  return readNumber(present, roster.decimalMark) !== readNumber(mark, roster.decimalMark);
}

/** Moodle stores a comment as HTML. The paragraph also keeps a spreadsheet from taking it for a formula. */
function commentHtml(comment: string, roster: Roster): string {
  const escaped = comment.replace(/\r\n?/g, "\n").replace(/[&<>"\n]/g, (character) => HTML_ESCAPES[character]);
  const asEntity = (character: string): string => `&#${character.codePointAt(0)};`;
  return `<p>${roster.form.encoding === "windows-1252" ? escaped.replace(/[^ -~]/gu, asEntity) : escaped}</p>`;
}

/** The person's row, filled in. An empty comment leaves the present one, since an emptied cell would erase it. */
export function filledCells(person: Person, mark: string, comment: string, roster: Roster): Cell[] {
  return person.cells.map((cell, column) => {
    if (column === roster.markColumn) return { ...cell, text: mark };
    return column === roster.commentColumn && comment !== ""
      ? { text: commentHtml(comment, roster), quoted: true }
      : cell;
  });
}
