import type { ClassEntry } from "../model/class-results.js";
import { count, someOf } from "../support/text.js";
import type { DecidedClass } from "./decide.js";
import { lostMarkingText } from "./marking/owners.js";
import { membersOf } from "./members.js";
import type { Policy } from "./policy/policy.js";

function aboutTimes({ due, handedIn: teachersTimes }: Policy, entries: ClassEntry[]): string[] {
  const untimed = entries.filter(
    ({ daysLate, late, handedIn, hash, waiting }) =>
      due && hash && daysLate === undefined && !late && !handedIn && !waiting,
  );
  const howToGive = "use handedIn in your policy.";
  const noTimes = entries.some(({ id, handedIn }) => handedIn && !teachersTimes.has(id))
    ? `No time is known for ${count(untimed.length, "student")}, and the download does not call them late, so nothing was taken for lateness: ${someOf(untimed.map(({ id }) => id))}. To give a time, ${howToGive}`
    : `The download gives no times, so all work that it does not call late counts as on time. To give a time, ${howToGive}`;
  const commits = `The times are those of commits. A commit's date is the student's own claim, and can be set to anything. To give another time, ${howToGive}`;
  const hasCommits = entries.some(({ commit, handedIn }) => commit && handedIn);
  return [...(untimed.length > 0 ? [noTimes] : []), ...(hasCommits ? [commits] : [])];
}

/** Canvas files a group's work under one member's id, which then names the whole group. */
function aboutSharedIds(decided: DecidedClass): string[] {
  return Object.keys(decided.memory.meanings).flatMap((typed) => {
    const member = membersOf(typed, decided).find(({ rows }) => rows?.includes(typed));
    return member
      ? `What you wrote for ${typed} counts for the whole group, since its work has that id. For ${member.name} alone, write ${member.id}.`
      : [];
  });
}

/** What the teacher should know about the class as a whole. Every run says it again, for as long as it is so. */
export function warningsAbout(decided: DecidedClass, entries: ClassEntry[]): string[] {
  const { graded, policy, hand } = decided;
  return [
    ...hand.lost.map(lostMarkingText),
    ...graded.warnings,
    ...(policy ? [...policy.warnings, ...aboutTimes(policy, entries)] : []),
    ...aboutSharedIds(decided),
  ];
}
