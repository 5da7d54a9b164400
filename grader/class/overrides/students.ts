import { numberKey } from "../../lms/roster/keys.js";
import { likelyMeaning } from "../../support/spelling.js";
import { listed } from "../../support/text.js";
import { quoted } from "./table.js";

export interface Person {
  id: string;
  name?: string;
  /** Their other ids, user names and addresses. */
  aliases?: string[];
  isOnRoster?: boolean;
  /** Why an override cannot name them, as the rest of a sentence. */
  obstacle?: string;
}

function folded(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

function nameWords(text: string): string {
  return (folded(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).sort().join(" ");
}

/** The id of the one person that a cell means, or else what is wrong with it. It never picks one of several. */
export function findStudent(cell: string, people: readonly Person[]): { id: string } | { fault: string } {
  const typed = cell.replace(/^['#]/, "");
  const [number, name] = [numberKey(typed), nameWords(typed)];
  const ways: ((person: Person) => boolean)[] = [
    ({ id }) => id === cell,
    ({ id }) => folded(id).trim() === folded(typed),
    ({ aliases = [] }) => aliases.some((alias) => alias !== "" && folded(alias) === folded(typed)),
    ({ id, aliases = [] }) => number !== "" && [id, ...aliases].map(numberKey).includes(number),
    (person) => name !== "" && nameWords(person.name ?? "") === name,
  ];
  const nameable = people.filter(({ obstacle }) => !obstacle);
  for (const fits of ways) {
    const ids = [...new Set(nameable.filter(fits).map(({ id }) => id))];
    if (ids.length === 1) return { id: ids[0] };
    if (ids.length > 1) return { fault: `${quoted(cell)} could be ${listed(ids, "or")}. Write the id.` };
  }
  const hindered = people.find((person) => ways.some((fits) => fits(person)));
  if (hindered) return { fault: `${quoted(cell)} ${hindered.obstacle}` };
  const known = nameable.flatMap(({ id, name }) => (name ? [id, name] : [id]));
  const likely = likelyMeaning(typed, [...known, "everybody"]);
  const advice = likely ? `Did you mean ${likely}?` : "Write an id from gradebook.csv, or everybody.";
  if (people.some(({ isOnRoster }) => isOnRoster)) {
    return { fault: `nobody in the download or on the roster is ${quoted(cell)}. ${advice}` };
  }
  return {
    fault: `nobody in the download is ${quoted(cell)}. ${advice} For someone as the roster knows them, give batch --roster.`,
  };
}
