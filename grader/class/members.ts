import type { StudentWork } from "../model/class-download.js";
import { groupBy } from "../support/group-by.js";
import { remembered } from "../support/remembered.js";
import type { Decisions } from "./decide.js";
import { ABOUT_STUDENTS } from "./marking/action.js";
import type { Person } from "./overrides/students.js";
import { BY_STUDENT } from "./policy/policy.js";

const membersByGroup = remembered((people: readonly Person[]) => groupBy(people, ({ memberOf }) => memberOf));

export function membersOf(id: string, { scope }: Pick<Decisions, "scope">): Person[] {
  return membersByGroup(scope.people).get(id) ?? [];
}

/** Whether anybody has said anything about a student themselves, as against their group or the class. */
export function isSingledOut(id: string, { written, policy, hand }: Decisions): boolean {
  return (
    written.some(({ student }) => student === id) ||
    ABOUT_STUDENTS.some((kind) => kind !== "cleared" && hand.ledger.list(kind, id).length > 0) ||
    (!!policy && (BY_STUDENT.some((key) => policy[key].has(id)) || policy.bonus.some(({ student }) => student === id)))
  );
}

/** The work, and the same work again for each member of its group who has an extension or a change of their own. */
export function withMembers<Work extends StudentWork>(work: Work, decisions: Decisions): Work[] {
  const { id: group, late, gradedFile, commit } = work.student;
  const { onRoster } = decisions.scope.times;
  const hasOwnExtension = (id: string): boolean =>
    !!decisions.policy?.due && onRoster.get(id)?.extension !== onRoster.get(group)?.extension;
  const own = membersOf(group, decisions).filter(({ id }) => isSingledOut(id, decisions) || hasOwnExtension(id));
  // Whatever is in doubt about the files is settled once, for the group.
  const members = own.map(({ id, name }) => ({ id, name, memberOf: group, late, gradedFile, commit, flags: [] }));
  return [work, ...members.map((student) => ({ ...work, student }))];
}
