import type { Platform, Student } from "../../model/class-download.js";
import { writeTable } from "../../support/csv.js";
import { listed, oneLine } from "../../support/text.js";
import { changesMark, filledCells, isExcused, markText, presentMark } from "./cells.js";
import { join } from "./join.js";
import { isMangled } from "./keys.js";
import type { Match } from "./match.js";
import { mismatchOf } from "./mismatch.js";
import { describePerson, type Roster } from "./roster.js";
import { uploadWarnings } from "./upload-warnings.js";

export interface Mark {
  student: Student;
  /** Null for work that was not graded. */
  score: number | null;
  maxScore: number;
  /** Plain text. */
  comment: string;
}

export interface Upload {
  bytes: Uint8Array;
  /** The title of the column that was filled. */
  column: string;
  /** The likely cause, when no work has a row. */
  mismatch?: string;
  /** How many rows have a mark. */
  filled: number;
  /** The roster's name, by student id, unless it is mangled and the download has one. */
  names: Record<string, string>;
  /** The name of the group, by student id, where the roster shows that the work is a group's. */
  groups: Record<string, string>;
  /** Work whose mark is not in the upload, though it may have one. */
  unmatchedWork: { id: string; reason: string }[];
  /** People on the roster who handed in nothing. */
  withoutWork: string[];
  changedMarks: { id: string; from: string; to: string }[];
  /** The ids of those whom the roster calls late. */
  late: string[];
  warnings: string[];
}

type Matched = Mark & { id: string; match: Match };

function nameOf({ student, match: { people, group } }: Matched): string | undefined {
  const names = listed(people.map(({ name }) => name).filter(Boolean));
  if (student.name && isMangled(names)) return undefined;
  return group && names ? `${group} (${names})` : names;
}

function whyLeftOut({ match, score }: Matched, roster: Roster): string | undefined {
  const excused = score === null ? undefined : match.people.find((person) => isExcused(person, roster));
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

/** Fills in the roster. Rows that get no mark are left out, so that importing it cannot undo a mark. */
export function buildUpload(roster: Roster, platform: Platform, marks: readonly Mark[]): Upload {
  const matches = join(
    roster,
    platform,
    marks.map(({ student }) => student),
  );
  const matched = marks.map(
    (mark): Matched => ({ ...mark, id: mark.student.id, match: matches.get(mark.student.id) as Match }),
  );
  const markOf = new Map(matched.flatMap((mark) => mark.match.people.map(({ id }) => [id, mark])));
  const rows = roster.people.flatMap((person) => {
    const mark = markOf.get(person.id);
    if (!mark || mark.score === null || isExcused(person, roster)) return [];
    const { student, match, comment } = mark;
    const text = markText(mark.score, mark.maxScore, roster);
    return [{ person, student, match, text, comment, hasComment: comment !== "" }];
  });
  const cells = rows.map(({ person, text, comment }) => filledCells(person, text, comment, roster));
  const cause = mismatchOf(matched, roster, platform);
  const mismatch = cause && oneLine(cause);
  return {
    bytes: writeTable([...roster.head, ...cells], roster.form),
    column: oneLine(roster.head[0][roster.markColumn].text).trim(),
    mismatch,
    filled: rows.length,
    names: byStudent(matched, nameOf),
    groups: byStudent(matched, ({ match }) => match.group),
    unmatchedWork: matched.flatMap((mark) => {
      const reason = whyLeftOut(mark, roster);
      return reason ? [{ id: mark.id, reason: oneLine(reason) }] : [];
    }),
    withoutWork: withoutWork(roster, matched),
    changedMarks: rows
      .filter(({ person, text }) => changesMark(person, text, roster))
      .map(({ person, student, text }) => ({ id: student.id, from: oneLine(presentMark(person, roster)), to: text })),
    late: matched.filter(({ match }) => match.people.some(({ late }) => late)).map(({ id }) => id),
    warnings: [...(mismatch ? [mismatch] : []), ...roster.warnings, ...uploadWarnings(rows, roster, platform)].map(
      oneLine,
    ),
  };
}
