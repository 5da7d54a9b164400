import { caselessKey } from "../../lms/roster/keys.js";
import { firstOf, type Identity, PeopleIndex } from "../../lms/roster/people-index.js";
import { remembered } from "../../support/remembered.js";
import { likelyMeaning } from "../../support/spelling.js";
import { listed } from "../../support/text.js";
import { quoted } from "./table.js";

export interface Person extends Identity {
  isOnRoster?: boolean;
  /** The ids of the roster's rows that their mark goes in. */
  rows?: string[];
  /** The id of the group's work, for one of its members. */
  memberOf?: string;
  /** Why an override cannot name them, as the rest of a sentence. */
  obstacle?: string;
}

// A folder may be called `#ann`, and is then another student than `Ann`.
const indexesOf = remembered((people: readonly Person[]) => ({
  everybody: new PeopleIndex(people, caselessKey),
  nameable: new PeopleIndex(
    people.filter(({ obstacle }) => !obstacle),
    caselessKey,
  ),
}));

/** The surest first: an id just as the `cell` has it, even one that starts with `'` or `#`. */
function waysToFind(index: PeopleIndex<Person>, cell: string): ((typed: string) => Person[])[] {
  return [() => index.byExactId(cell), index.byId, index.byAlias, index.byAnyNumber, index.byNameInAnyOrder];
}

/** The id of the one person that a cell means, or else what is wrong with it. It never picks one of several. */
export function findStudent(
  cell: string,
  people: readonly Person[],
  otherWords: string[] = ["everybody"],
): { id: string } | { fault: string; mayComeLater?: boolean } {
  const typed = cell.replace(/^['#]/, "");
  const { everybody, nameable } = indexesOf(people);
  const ids = firstOf(...waysToFind(nameable, cell))(typed).map(({ id }) => id);
  if (ids.length === 1) return { id: ids[0] };
  if (ids.length > 1) return { fault: `${quoted(cell)} could be ${listed(ids, "or")}. Write the id.` };
  const fitting = waysToFind(everybody, cell).flatMap((find) => find(typed));
  const hindered = people.find((person) => fitting.includes(person));
  if (hindered) return { fault: `${quoted(cell)} ${hindered.obstacle}` };
  const known = nameable.people.flatMap(({ id, name }) => (name ? [id, name] : [id]));
  const likely = likelyMeaning(typed, [...known, ...otherWords]);
  const advice = likely
    ? `Did you mean ${likely}?`
    : `Write ${["an id from gradebook.csv", ...otherWords].join(", or ")}.`;
  if (people.some(({ isOnRoster }) => isOnRoster)) {
    return { fault: `nobody in the download or on the roster is ${quoted(cell)}. ${advice}` };
  }
  return {
    fault: `nobody in the download is ${quoted(cell)}. ${advice} For someone as the roster knows them, give batch --roster.`,
    mayComeLater: !likely,
  };
}
