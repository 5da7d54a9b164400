import type { Platform, Student } from "../../model/class-download.js";
import type { RosterOutcome } from "../../model/class-results.js";
import { type Cell, writeTable } from "../../support/csv.js";
import { listed, oneLine, someOf } from "../../support/text.js";
import { lmsOfRoster } from "../list.js";
import type { FilledRow } from "./filled-row.js";
import { isMangled } from "./keys.js";
import type { Match } from "./match.js";
import { matchClass, mismatchOf } from "./match-class.js";
import { readNumber, scale } from "./numbers.js";
import { describePerson, type Person, type Roster } from "./roster.js";

const EXCUSED = /^(?:EX|N\/A|excused|exempt(?:ed)?)$/i;

export interface Mark {
  student: Student;
  /** Null for work that was not graded. */
  score: number | null;
  maxScore: number;
  /** Plain text. */
  comment: string;
  /** The marks of those members of a group who have their own, by the id of their row. */
  members?: Map<string, Omit<Mark, "members">>;
}

export interface Upload extends Omit<RosterOutcome, "maximum"> {
  bytes: Uint8Array;
  /** Why the LMS would take none of its marks, and what to do about it. */
  whyNotUpload?: string;
  /** The roster's name, by student id, unless it is mangled and the download has one. */
  names: Record<string, string>;
  /** The name of the group, by student id, where the roster shows that the work is a group's. */
  groups: Record<string, string>;
  /** Work whose mark is not in the upload, though it may have one. */
  unmatchedWork: { id: string; reason: string }[];
  /** The ids of those whom the roster calls late. */
  late: string[];
  warnings: string[];
}

type Matched = Mark & { id: string; match: Match };

function presentMark(person: Person, roster: Roster): string {
  return person.cells[roster.markColumn].text.trim();
}

function nameOf({ student, match: { people, group } }: Matched): string | undefined {
  const names = listed(people.map(({ name }) => name).filter(Boolean));
  if (student.name && isMangled(names)) return undefined;
  return group && names ? `${group} (${names})` : names;
}

function whyLeftOut({ match, score }: Matched, roster: Roster): string | undefined {
  const excused = score === null ? undefined : match.people.find((person) => EXCUSED.test(presentMark(person, roster)));
  if (!excused) return match.reason;
  return `The roster has ${presentMark(excused, roster)} for ${describePerson(excused)}, which is left as it is. If they are not excused after all, enter the mark by hand.`;
}

function withoutWork(roster: Roster, matched: readonly Matched[]): string[] {
  const spokenFor = new Set(
    matched.flatMap(({ match }) => [...match.people, ...(match.possible ?? [])]).map(({ id }) => id),
  );
  const absent = roster.people.filter(({ id, isTest }) => !spokenFor.has(id) && !isTest);
  return [...new Set(absent.map((person) => oneLine(describePerson(person))))];
}

function byStudent(matched: readonly Matched[], read: (mark: Matched) => string | undefined): Record<string, string> {
  const entries = matched.map((mark) => [mark.id, read(mark)]).filter(([, value]) => value);
  // Without a prototype, a student whose folder is called "constructor" has no name until they are given one.
  return Object.assign(Object.create(null), Object.fromEntries(entries));
}

/** A mark as it goes into the upload. */
export function uploadedMark(score: number, maxScore: number, roster: Roster): number {
  const scaled = scale(score, maxScore, roster.maximum);
  return lmsOfRoster(roster).rosterFormat.overMaximum?.skips ? Math.min(scaled, roster.maximum) : scaled;
}

function filledRows(roster: Roster, matched: readonly Matched[], isFromSameLms: boolean): FilledRow[] {
  const { decimalMark } = roster;
  const { noMarkYet } = lmsOfRoster(roster).rosterFormat;
  const workOf = new Map(matched.flatMap((work) => work.match.people.map(({ id }) => [id, work])));
  return roster.people.flatMap((person) => {
    const [work, present] = [workOf.get(person.id), presentMark(person, roster)];
    if (!work || EXCUSED.test(present)) return [];
    const { score, maxScore, comment, student } = work.members?.get(person.id) ?? work;
    if (score === null) return [];
    const mark = String(uploadedMark(score, maxScore, roster)).replace(".", decimalMark);
    const hasMark = present !== "" && present !== "-" && !noMarkYet?.test(present);
    const replacesMark = hasMark && readNumber(present, decimalMark) !== readNumber(mark, decimalMark);
    const isOverMaximum = scale(score, maxScore, roster.maximum) > roster.maximum;
    return { match: work.match, student, comment, person, mark, present, replacesMark, isFromSameLms, isOverMaximum };
  });
}

/** An empty comment leaves the present one, since an emptied cell would erase it. */
function cellsOf({ person, mark, comment }: FilledRow, roster: Roster): Cell[] {
  return person.cells.map((cell, column) => {
    if (column === roster.markColumn) return { ...cell, text: mark };
    if (column !== roster.commentColumn || comment === "") return cell;
    return { text: lmsOfRoster(roster).rosterFormat.writeComment?.(comment, roster) ?? comment, quoted: true };
  });
}

/** Fills in the roster. Rows that get no mark are left out, so that importing it cannot undo a mark. */
export function buildUpload(roster: Roster, platform: Platform, marks: readonly Mark[]): Upload {
  const { title: lms, rosterFormat } = lmsOfRoster(roster);
  const students = marks.map(({ student }) => student);
  const matches = matchClass(roster, platform, students);
  const matched = marks.map((mark) => ({ ...mark, id: mark.student.id, match: matches.get(mark.student.id) as Match }));
  const rows = filledRows(roster, matched, platform === roster.platform);
  const column = roster.head[0][roster.markColumn].text;
  const mismatch = mismatchOf(matched, roster, platform);
  const skipped = rosterFormat.skipsColumn?.(column);
  const aboutRows = rosterFormat.rowWarnings.flatMap(({ applies, text }) => {
    const people = rows.filter((row) => applies(row, roster)).map(({ person }) => describePerson(person));
    return people.length > 0 ? text(someOf(people), lms) : [];
  });
  const over = rows.filter(({ isOverMaximum }) => isOverMaximum);
  if (over.length > 0 && rosterFormat.overMaximum) {
    const who = someOf(over.map(({ person }) => describePerson(person)));
    aboutRows.push(
      `These marks are over the maximum of ${roster.maximum}: ${who}. ${lms} ${rosterFormat.overMaximum.does}.`,
    );
  }
  return {
    bytes: writeTable([...roster.head, ...rows.map((row) => cellsOf(row, roster))], roster.form),
    whyNotUpload: skipped?.advice,
    column: oneLine(column).trim(),
    mismatch: mismatch && oneLine(mismatch),
    filled: rows.length,
    names: byStudent(matched, nameOf),
    groups: byStudent(matched, ({ match }) => match.group),
    unmatchedWork: matched.flatMap((mark) => {
      const reason = whyLeftOut(mark, roster);
      return reason ? [{ id: mark.id, reason: oneLine(reason) }] : [];
    }),
    withoutWork: withoutWork(roster, matched),
    changedMarks: rows
      .filter(({ replacesMark }) => replacesMark)
      .map(({ student, present, mark }) => ({ id: student.id, from: oneLine(present), to: mark })),
    late: matched.filter(({ match }) => match.people.some(({ late }) => late)).map(({ id }) => id),
    warnings: [mismatch, ...roster.warnings, skipped?.warning, ...aboutRows].flatMap((text) =>
      text ? oneLine(text) : [],
    ),
  };
}
