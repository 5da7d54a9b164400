import { lmsOf, lmsOfRoster } from "../../lms/list.js";
import type { RosterTimes } from "../../lms/lms.js";
import type { Roster } from "../../lms/roster/roster.js";
import { type HandIn, type Platform, type Student, type StudentWork, workIdOf } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import type { Person } from "../overrides/students.js";
import { isBefore } from "./clock.js";
import type { Policy } from "./policy.js";

/** What the policy and the roster say about when one student's work came, and when it was due. */
export interface Terms {
  due?: string;
  /** The roster gives them an extension, whose date cannot be read. */
  isDueInDoubt?: boolean;
  /** The teacher's own word, which wins over the download. */
  told: { days?: number; time?: string };
  /** About their newest attempt. */
  onRoster: Pick<HandIn, "late" | "handedIn">;
  /** Why a newest attempt without a time cannot be taken to be on time. */
  whyTimeIsNeeded?: string;
}

/** What the download and the roster say about times, whatever the policy is. */
export interface ClassTimes {
  /** By the id of a student, a group or a member. */
  onRoster: Map<string, RosterTimes & { late: boolean }>;
  /** Those of everybody on the roster. */
  extensionEnds: string[];
  hasUnreadExtension: boolean;
  hasMostTimes: boolean;
  timesAreIn?: string;
}

/** A group's work came with its last member's. Its extension is one that all its members have. */
export function timesOfClass(
  work: readonly StudentWork[],
  people: readonly Person[],
  platform: Platform,
  roster?: Roster,
): ClassTimes {
  const timesOf = roster && lmsOfRoster(roster).rosterFormat.timesOf;
  const rows = (roster?.people ?? []).map((row) => ({
    id: row.id,
    late: !!row.late,
    ...(roster && timesOf?.(row, roster)),
  }));
  const byId = groupBy(rows, ({ id }) => id);
  const onRoster: ClassTimes["onRoster"] = new Map();
  for (const { id, rows: ids = [] } of people.filter(({ isOnRoster }) => !isOnRoster)) {
    const own = ids.flatMap((row) => byId.get(row) ?? []);
    const [extension, ...others] = new Set(own.map((row) => row.extension));
    const handedIn = own
      .flatMap((row) => row.handedIn ?? [])
      .sort()
      .at(-1);
    onRoster.set(id, {
      late: own.some(({ late }) => late),
      handedIn,
      extension: others.length > 0 ? undefined : extension,
    });
  }
  const graded = work.filter(({ submission }) => submission);
  const timed = graded.filter(
    ({ student, attempts }) =>
      attempts?.[0]?.handedIn || attempts?.[0]?.timeInDoubt || onRoster.get(student.id)?.handedIn,
  );
  return {
    onRoster,
    extensionEnds: rows.flatMap(({ extension }) => extension ?? []),
    hasUnreadExtension: rows.some(({ extension }) => extension === null),
    hasMostTimes: timed.length * 2 > graded.length,
    timesAreIn: lmsOf(platform)?.timesAreIn,
  };
}

/** Where a download has no times, the teacher lists those who are late, and the others are on time. */
function whyTimeIsNeeded({ hasMostTimes, timesAreIn }: ClassTimes, { handedIn, daysLate }: Policy): string | undefined {
  if (hasMostTimes) return "The download has no time for this work, although it has for most of the class.";
  return timesAreIn && handedIn.size + daysLate.size === 0
    ? `No time was found. It should be in ${timesAreIn}.`
    : undefined;
}

/** The policy comes before the roster. A member keeps an extension of their own that ends after their group's. */
export function termsFor(student: Pick<Student, "id" | "memberOf">, policy: Policy, times: ClassTimes): Terms {
  const ids = [student.id, workIdOf(student)];
  const told = ids
    .map((id) => ({ days: policy.daysLate.get(id), time: policy.handedIn.get(id) }))
    .find(({ days, time }) => days !== undefined || time !== undefined);
  const { late = false, handedIn } = times.onRoster.get(workIdOf(student)) ?? {};
  const terms = { told: told ?? {}, onRoster: { late, handedIn }, whyTimeIsNeeded: whyTimeIsNeeded(times, policy) };
  const written = policy.extensions.get(student.id);
  if (written) return { ...terms, due: written };
  const due = policy.extensions.get(workIdOf(student)) ?? policy.due;
  const stated = times.onRoster.get(student.id)?.extension;
  if (stated === null) return { ...terms, due, isDueInDoubt: true };
  return { ...terms, due: stated && due && isBefore(due, stated, policy.timeZone) ? stated : due };
}
