import type { Student } from "../../model/class-download.js";
import { listed } from "../../support/text.js";
import { areDifferentNames } from "../roster/keys.js";
import { byOwnId, hasOnlyAnId, type Match, onlyOne, USE_MAP, unmatched } from "../roster/match.js";
import type { PeopleIndex } from "../roster/people-index.js";
import { describePerson, type Person } from "../roster/roster.js";

const STUDENT_NUMBER = /^[a-z]{0,2}\d[\d-]+[a-z]?$/i;

/** What stands before a name in a Brightspace download may be a user name or an OrgDefinedId. */
function bearersOf(id: string, index: PeopleIndex): Person[] {
  const exact = [...new Set([...index.byUserName(id), ...index.byId(id)])];
  return exact.length > 0 ? exact : index.byNumber(id);
}

/** A school may number its students in more than one way, so the name has to bear the number out. */
function byStudentNumber(number: string, name: string, index: PeopleIndex): Match {
  const bearers = bearersOf(number, index);
  const named = index.byName(name);
  const fitting = bearers.filter((person) =>
    named.length > 0 ? named.includes(person) : !areDifferentNames(name, person.name),
  );
  if (fitting.length > 0) return onlyOne(fitting, `the number ${number}`, true);
  const whose = bearers.length > 0 ? listed(bearers.map(describePerson)) : "nobody";
  return unmatched(
    `The work is named ${name}, but its number ${number} is that of ${whose} on the roster. ${USE_MAP}`,
    named.length > 0 ? named : undefined,
  );
}

/** Whether the download's numbers are the roster's. Not if the roster has none, or knows several names and no number. */
function areRosterNumbers(students: readonly Student[], index: PeopleIndex): boolean {
  if (students.some(({ lms }) => bearersOf(lms?.userName ?? "", index).length > 0)) return true;
  const named = students.filter(({ name = "" }) => index.byName(name).length > 0);
  return named.length < 2 && index.people.some(({ id }) => STUDENT_NUMBER.test(id));
}

/** Brightspace's download and its gradebook share no id that is always there, so what they do share is found first. */
export function matcher(index: PeopleIndex, students: readonly Student[]): (student: Student) => Match {
  const hasUserNames = index.people.some(({ userName }) => userName);
  const hasNames = index.people.some(({ name }) => name);
  const hasNumbers = areRosterNumbers(students, index);
  return (student) => {
    if (hasOnlyAnId(student)) return byOwnId(student, index);
    const { name = "", lms } = student;
    const id = lms?.userName ?? "";
    if (STUDENT_NUMBER.test(id)) {
      if (hasNumbers) return byStudentNumber(id, name, index);
    } else if (id !== "" && (hasUserNames || bearersOf(id, index).length > 0)) {
      return onlyOne(bearersOf(id, index), `the user name ${id}`, true);
    }
    const named = index.byName(name);
    if (named.length > 0) return onlyOne(named, `the name ${name}`, false);
    // The first word may be a user name of letters alone. It is not if it is just somebody's first name.
    const [first, ...others] = name.split(" ");
    const namedByRest = index.byName(others.join(" "));
    const couldBeUserName = first === first.toLowerCase() && others.length > 1;
    const users = index.byUserName(first).filter((user) => (hasNames ? namedByRest.includes(user) : couldBeUserName));
    if (users.length === 1) return { people: users, isFirm: true };
    if (hasNames) return onlyOne(!hasUserNames && couldBeUserName ? namedByRest : [], `the name ${name}`, false);
    return unmatched("The roster has no names to join by. Export it again with Last Name and First Name ticked.");
  };
}
