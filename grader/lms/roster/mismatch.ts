import type { Platform, Student } from "../../model/class-download.js";
import type { Match } from "./match.js";
import { PeopleIndex } from "./people-index.js";
import type { Roster } from "./roster.js";

const NOBODY = "Nobody in the download was found on the roster, so upload.csv has no marks.";

/** Where no work has a row, or might have one, the fault is with the roster as a whole. This says what it likely is. */
export function mismatchOf(
  matched: readonly { student: Student; match: Match }[],
  roster: Roster,
  platform: Platform,
): string | undefined {
  if (matched.length === 0 || matched.some(({ match }) => match.people.length > 0 || match.possible)) return undefined;
  const index = new PeopleIndex(roster.people);
  const named = matched.filter(({ student }) => index.byName(student.name ?? "").length > 0);
  if (platform === "moodle" && roster.platform === "moodle" && named.length * 2 >= matched.length) {
    return `${NOBODY} The worksheet has their names under other numbers, so it is likely another assignment's: Moodle numbers participants afresh for each. Download this assignment's grading worksheet.`;
  }
  const [{ student, match }] = matched;
  return `${NOBODY} Is the roster this class's? For example, ${student.id}: ${match.reason}`;
}
