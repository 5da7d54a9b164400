import type { Assignment } from "../../model/assignment.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { MarkColumn, RosterColumns } from "../lms.js";
import { bareTitle } from "./keys.js";

const MOST_LISTED = 12;

function choices(columns: readonly MarkColumn[]): string {
  const titles = columns.slice(0, MOST_LISTED).map(({ title }) => `"${title}"`);
  return listed(columns.length > MOST_LISTED ? [...titles, `${columns.length - MOST_LISTED} more`] : titles, "or");
}

/** From the strictest reading of what the teacher typed to the loosest. */
function named(columns: readonly MarkColumn[], typed: string): MarkColumn[] {
  const bare = bareTitle(typed);
  const readings: ((column: MarkColumn) => boolean)[] = [
    ({ title }) => title === typed.trim(),
    ({ name }) => name.trim() === typed.trim(),
    ({ title, name }) => bare !== "" && (bareTitle(title) === bare || bareTitle(name) === bare),
    ({ title }) => bare !== "" && /(\d+)\)?$/.exec(title)?.[1] === bare,
    ({ name }) => bare !== "" && bareTitle(name).includes(bare),
  ];
  return readings.map((reading) => columns.filter(reading)).find((found) => found.length > 0) ?? [];
}

/** The one column to fill. It is never a guess. */
export function chooseMarkColumn(columns: RosterColumns, assignment: Assignment, typed?: string): MarkColumn {
  const { markColumns, isForOneAssignment } = columns;
  if (markColumns.length === 0) {
    throw new UserError("it has no column that takes marks, with its title as the LMS wrote it. Download it again.");
  }
  if (typed === undefined && isForOneAssignment) return markColumns[0];
  const names = [assignment.id, assignment.title].map(bareTitle).filter(Boolean);
  const found =
    typed === undefined
      ? markColumns.filter((column) => names.some((name) => bareTitle(column.name).includes(name)))
      : named(markColumns, typed);
  if (found.length === 1) return found[0];
  const wanted = typed ?? assignment.title;
  const trouble = `${found.length === 0 ? "no column of marks is" : `${found.length} columns are`} named like "${wanted}".`;
  const offered = choices(found.length > 0 ? found : markColumns);
  throw new UserError(`${trouble} Name the one to fill with --column: ${offered}.`);
}
