import { idKey, nameKey, numberKey } from "./keys.js";
import type { Person } from "./roster.js";

type Lookup = (text: string) => Person[];

/** It is built when first asked, since a run needs only a few of them. */
function lookup(
  people: readonly Person[],
  keysOf: (person: Person) => string[],
  key: (text: string) => string,
): Lookup {
  const build = (): Map<string, Person[]> => {
    const byKey = new Map<string, Map<string, Person>>();
    for (const person of people) {
      for (const found of keysOf(person).map(key).filter(Boolean)) {
        byKey.set(found, (byKey.get(found) ?? new Map()).set(person.id, person));
      }
    }
    return new Map([...byKey].map(([found, byId]) => [found, [...byId.values()]]));
  };
  let index: Map<string, Person[]> | undefined;
  return (text) => {
    index ??= build();
    return index.get(key(text)) ?? [];
  };
}

export function firstFound(...attempts: (() => Person[])[]): Person[] {
  for (const attempt of attempts) {
    const found = attempt();
    if (found.length > 0) return found;
  }
  return [];
}

/** Finds people on a roster. Somebody who has two rows is found once. */
export class PeopleIndex {
  readonly byId: Lookup;
  /** For ids that a spreadsheet has stripped of their leading zeros, or given separators. */
  readonly byNumber: Lookup;
  readonly byUserName: Lookup;
  readonly byName: Lookup;
  readonly byGroup: Lookup;
  private readonly byAlias: Lookup;
  private readonly byAliasNumber: Lookup;
  private readonly byMailbox: Lookup;

  constructor(people: readonly Person[]) {
    const mailboxes = ({ aliases }: Person): string[] => aliases.flatMap((alias) => /^(.+)@/.exec(alias)?.[1] ?? []);
    this.byId = lookup(people, ({ id }) => [id], idKey);
    this.byNumber = lookup(people, ({ id }) => [id], numberKey);
    this.byUserName = lookup(people, ({ userName }) => [userName ?? ""], idKey);
    this.byName = lookup(people, ({ spellings }) => spellings, nameKey);
    this.byGroup = lookup(people, ({ group }) => [group ?? ""], nameKey);
    this.byAlias = lookup(people, ({ aliases }) => aliases, idKey);
    this.byAliasNumber = lookup(people, ({ aliases }) => aliases, numberKey);
    this.byMailbox = lookup(people, mailboxes, idKey);
  }

  /** By any of their ids or their address. */
  byAnyId(text: string): Person[] {
    return firstFound(
      () => this.byId(text),
      () => this.byAlias(text),
      () => this.byAliasNumber(text),
      () => this.byMailbox(text),
    );
  }

  byAnything(text: string): Person[] {
    return firstFound(
      () => this.byAnyId(text),
      () => this.byName(text),
    );
  }
}
