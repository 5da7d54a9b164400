import type { Platform, StudentWork } from "../../find/class-download.js";
import { join } from "../../roster/join.js";
import type { Roster } from "../../roster/roster.js";
import type { Person } from "./students.js";

/**
 * Whom an override may name: everybody in the download, and those on the roster who handed nothing in. Where the
 * roster knows a student by another id or name, that means the same student, and never a second one.
 */
export function peopleOf(work: readonly StudentWork[], platform: Platform, roster?: Roster): Person[] {
  const students = work.map(({ student }) => student);
  if (!roster) return students;
  const matches = [...join(roster, platform, students)];
  const asOnRoster = matches.flatMap(([id, { people }]) =>
    // The mark of a group is not to be changed in the name of one member.
    people.length === 1 ? { id, name: people[0].name, rosterId: people[0].id } : [],
  );
  const spokenFor = new Set([
    ...students.map(({ id }) => id),
    ...matches.flatMap(([, { people, possible = [] }]) => [...people, ...possible].map(({ id }) => id)),
  ]);
  const absent = roster.people.filter(({ id }) => !spokenFor.has(id));
  return [...students, ...asOnRoster, ...absent.map(({ id, name }) => ({ id, name, rosterId: id }))];
}
