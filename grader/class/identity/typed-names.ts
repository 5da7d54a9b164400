import { UserError } from "../../support/user-error.js";
import { findStudent, type Person } from "../overrides/students.js";
import { describeIdentity, type Identities, type Identity } from "./identity.js";
import { areOtherPeople, whoIs } from "./who-is.js";

/** How the overrides or the policy name a student. */
export interface TypedName {
  text: string;
  /** Puts the file and its line or row before a message. */
  at(message: string): string;
}

/** Whom each of the teacher's names meant in the last run. */
export type Meanings = Record<string, Identity>;

/**
 * Keeps each name with the person whom it meant. It follows them to a new id, by becoming one of their aliases, and is
 * refused where it would pass to somebody who is known to be another, or to a group with other members.
 */
export function followTypedNames(
  typed: readonly TypedName[],
  earlier: Meanings,
  people: readonly Person[],
  identities: Identities,
): { people: readonly Person[]; meanings: Meanings } {
  const aliases: Person[] = [];
  const meanings = typed.flatMap(({ text, at }): [string, Identity][] => {
    const found = findStudent(text, people);
    const now = "id" in found ? identities.get(found.id) : undefined;
    const then = Object.hasOwn(earlier, text) ? earlier[text] : undefined;
    if (now && then && areOtherPeople(then, now)) {
      const [was, is] = [then, now].map(describeIdentity);
      throw new UserError(
        at(
          `"${text}" meant ${was}, and would now mean ${is}. Those are not the same people. Write the id or the name of each student whom you mean, or delete it.`,
        ),
      );
    }
    const followed = !now && then && identities.get(whoIs(then, identities).id ?? "");
    if (followed) aliases.push({ id: followed.id, aliases: [text] });
    const meant = now || followed || then;
    return meant ? [[text, meant]] : [];
  });
  return { people: aliases.length > 0 ? [...people, ...aliases] : people, meanings: Object.fromEntries(meanings) };
}
