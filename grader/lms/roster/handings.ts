import type { Platform, Student } from "../../model/class-download.js";
import { lmsOfRoster } from "../list.js";
import { matchClass } from "./match-class.js";
import type { Roster } from "./roster.js";

/** What the roster says about when each student's work came, by their id. A group's came with its last member's. */
export function handingsOn(
  roster: Roster,
  platform: Platform,
  students: readonly Student[],
): Map<string, { late: boolean; handedIn?: string }> {
  const { rosterFormat } = lmsOfRoster(roster);
  return new Map(
    [...matchClass(roster, platform, students)].map(([id, { people }]) => {
      const times = people.flatMap((person) => rosterFormat.handedIn?.(person, roster) ?? []);
      return [id, { late: people.some(({ late }) => late), handedIn: times.sort().at(-1) }];
    }),
  );
}
