import type { Student } from "../../model/class-download.js";
import { listed } from "../../support/text.js";
import { firstOf, type PeopleIndex } from "./people-index.js";
import { describePerson, type Person } from "./roster.js";

/** Whose rows a piece of work belongs in. */
export interface Match {
  people: Person[];
  /** It was matched by an id, which outweighs a match by a name or a group. */
  isFirm: boolean;
  group?: string;
  /** Why there are no `people`. */
  reason?: string;
  /** The rows that it might belong in. */
  possible?: Person[];
}

export const USE_MAP = "Join them with --map, or enter the mark by hand.";

export function unmatched(reason: string, possible?: Person[]): Match {
  return { people: [], isFirm: false, reason, possible };
}

/** A match if just one person was found. `what` is what they were looked up by: "the id 4101". */
export function onlyOne(found: Person[], what: string, isFirm: boolean): Match {
  if (found.length === 1) return { people: found, isFirm };
  if (found.length === 0) return unmatched(`Nobody on the roster has ${what}.`);
  const who = listed(found.map(describePerson));
  return unmatched(`${who} ${found.length === 2 ? "both" : "all"} have ${what}. ${USE_MAP}`, found);
}

export function byId({ id }: Student, index: PeopleIndex): Match {
  return onlyOne(firstOf(index.byId, index.byNumber)(id), `the id ${id}`, true);
}

/** As somebody has who is not in the download, and whom the teacher has given a mark by hand. */
export function hasOnlyAnId({ name, lms }: Student): boolean {
  return name === undefined && lms === undefined;
}

/** A folder or file that the teacher named, or somebody whom they have given a mark by hand. */
export function byOwnId({ id }: Student, index: PeopleIndex): Match {
  const identified = index.byAnyId(id);
  const found = identified.length > 0 ? identified : index.byName(id);
  if (found.length === 0) return unmatched(`Nobody on the roster has the id or name ${id}. ${USE_MAP}`);
  return onlyOne(found, `the id or name ${id}`, identified.length > 0);
}
