import type { ClassEntry } from "../../model/class-results.js";
import { groupBy } from "../../support/group-by.js";
import { oneLine } from "../../support/text.js";

/** Somebody on the roster. `aliases` are their id, login, address and the like. */
export interface KnownPerson {
  id: string;
  name: string;
  aliases: string[];
  group?: string;
}

/** These scripts write a name with the family name first and no space, whereas an LMS may turn it round. */
const UNSPACED_NAME =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー]+(?:[\s,]+[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー]+)+/gu;

function joinedNames(text: string): string[] {
  return (text.match(UNSPACED_NAME) ?? []).flatMap((name) => {
    const words = name.split(/[\s,]+/);
    return [words.join(""), words.toReversed().join("")];
  });
}

/** Gives all that a student may be searched by. Somebody without work is known only as `withoutWork` has them. */
export function searchWordsAmong(people: readonly KnownPerson[]): (student: ClassEntry | string) => string {
  const keysOf = ({ id, name, aliases, group }: KnownPerson): (string | undefined)[] => [
    id,
    ...aliases,
    name,
    group,
    oneLine(`${name} (${id})`),
  ];
  const byKey = groupBy(
    people.flatMap((person) => keysOf(person).flatMap((key) => (key ? { key, person } : []))),
    ({ key }) => key,
  );
  return (student) => {
    // The surest comes first, so that a namesake's login does not find them.
    const own =
      typeof student === "string"
        ? [student]
        : [student.lms?.group, student.id, student.lms?.userName, student.name, ...(student.lms?.members ?? [])];
    const found = own.map((key) => byKey.get(key ?? "")).find(Boolean) ?? [];
    const words = [...own, ...found.flatMap(({ person }) => person.aliases)].flatMap((word) => word || []);
    return [...new Set([...words, ...words.flatMap(joinedNames)])].join(" ");
  };
}
