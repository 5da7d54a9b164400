import { matchClass } from "../../lms/roster/match-class.js";
import type { Roster } from "../../lms/roster/roster.js";
import type { Platform, StudentWork } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import { listed } from "../../support/text.js";
import type { Person } from "./students.js";

/**
 * Whom an override may name: everybody in the download, and those on the roster who handed nothing in. Where the
 * roster knows a student by another id or name, that means the same student, and never a second one.
 */
export function peopleOf(work: readonly StudentWork[], platform: Platform, roster?: Roster): Person[] {
  const students = work.map(({ student }) => student);
  const inDownload = students.map(({ id, name, lms }) => ({ id, name, aliases: lms?.userName ? [lms.userName] : [] }));
  if (!roster) return inDownload;
  const fits = [...matchClass(roster, platform, students)].flatMap(([work, { people, possible = [] }]) =>
    [...people, ...possible].map((person) => ({
      work,
      row: person.id,
      isSure: people.includes(person),
      isShared: people.length > 1,
    })),
  );
  const fitsByRow = groupBy(fits, ({ row }) => row);
  const ids = new Set(students.map(({ id }) => id));
  const onRoster = roster.people.map(({ id, name, aliases }): Person => {
    const person = { id, name, aliases, isOnRoster: true };
    const all = fitsByRow.get(id) ?? [];
    const sure = all.find(({ isSure }) => isSure);
    if (sure && !sure.isShared) return { ...person, id: sure.work };
    // The mark of a group is not to be changed in the name of one member.
    if (sure)
      return { ...person, obstacle: `shares the work of a group. To change the group's mark, write ${sure.work}.` };
    if (all.length === 0 && !ids.has(id)) return person;
    const works = all.length > 0 ? all.map(({ work }) => work) : [id];
    return {
      ...person,
      obstacle: `is on the roster, but is not joined to any work: it may be ${listed(works, "or")}. Join them with --map.`,
    };
  });
  return [...inDownload, ...onRoster];
}
