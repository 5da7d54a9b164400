import type { Match } from "../../lms/roster/match.js";
import { matchClass } from "../../lms/roster/match-class.js";
import type { Roster } from "../../lms/roster/roster.js";
import type { Platform, Student, StudentWork } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import { listed } from "../../support/text.js";
import type { Person } from "./students.js";

/** The members of a group, as the roster has them or else as the download does. */
function membersOf({ id: memberOf, lms }: Student, match: Match | undefined): Person[] {
  const rows = match?.people ?? [];
  if (rows.length > 1)
    return rows.map(({ id, name, aliases }) => ({ id: `${memberOf}/${id}`, name, aliases, memberOf, rows: [id] }));
  return match ? [] : (lms?.members ?? []).map((name) => ({ id: `${memberOf}/${name}`, name, memberOf }));
}

/**
 * Whom an override may name: everybody in the download, each member of a group, and those on the roster who handed
 * nothing in. Where the roster knows a student by another id or name, that means the same student, and never a second one.
 */
export function peopleOf(work: readonly StudentWork[], platform: Platform, roster?: Roster): Person[] {
  const students = work.map(({ student }) => student);
  const matches = roster ? matchClass(roster, platform, students) : new Map<string, Match>();
  const inDownload = students.flatMap((student): Person[] => {
    const { id, name, lms, formerIds = [] } = student;
    const aliases = [...formerIds, ...(lms?.userName ? [lms.userName] : [])];
    const match = matches.get(id);
    return [{ id, name, aliases, rows: match?.people.map((row) => row.id) }, ...membersOf(student, match)];
  });
  const fits = [...matches].flatMap(([work, { people, possible = [] }]) =>
    [...people, ...possible].map((person) => ({
      work,
      row: person.id,
      isSure: people.includes(person),
      isShared: people.length > 1,
    })),
  );
  const fitsByRow = groupBy(fits, ({ row }) => row);
  const ids = new Set(students.map(({ id }) => id));
  const onRoster = (roster?.people ?? []).map(({ id, name, aliases }): Person => {
    const person = { id, name, aliases, isOnRoster: true, rows: [id] };
    const all = fitsByRow.get(id) ?? [];
    const sure = all.find(({ isSure }) => isSure);
    if (sure) return { ...person, id: sure.isShared ? `${sure.work}/${id}` : sure.work };
    if (all.length === 0 && !ids.has(id)) return person;
    const works = all.length > 0 ? all.map(({ work }) => work) : [id];
    return {
      ...person,
      obstacle: `is on the roster, but is not joined to any work: it may be ${listed(works, "or")}. Join them with --map.`,
    };
  });
  return [...inDownload, ...onRoster];
}
