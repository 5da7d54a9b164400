import { idKey, nameKey, nameWordsKey, numberKey } from "./keys.js";
import type { Person } from "./roster.js";

/** What somebody can be found by. */
export type Identity = Pick<Person, "id"> &
  Partial<Pick<Person, "aliases" | "userName" | "name" | "spellings" | "group">>;

type Lookup<Found> = (text: string) => Found[];

/** Asks each lookup in turn, until one finds somebody. */
export function firstOf<Found>(...lookups: Lookup<Found>[]): Lookup<Found> {
  return (text) => {
    for (const lookup of lookups) {
      const found = lookup(text);
      if (found.length > 0) return found;
    }
    return [];
  };
}

function mailboxes({ aliases = [] }: Identity): string[] {
  return aliases.flatMap((alias) => /^(.+)@/.exec(alias)?.[1] ?? []);
}

/** Finds people by what a download, a mapping file or an override calls them. Somebody with two rows is found once. */
export class PeopleIndex<Found extends Identity = Person> {
  readonly byExactId = this.lookup(String, ({ id }) => [id]);
  readonly byId = this.lookup(
    (id) => this.keyOfId(id),
    ({ id }) => [id],
  );
  /** For ids that a spreadsheet has stripped of their leading zeros, or given separators. */
  readonly byNumber = this.lookup(numberKey, ({ id }) => [id]);
  readonly byAlias = this.lookup(
    (id) => this.keyOfId(id),
    ({ aliases = [] }) => aliases,
  );
  readonly byAnyNumber = this.lookup(numberKey, ({ id, aliases = [] }) => [id, ...aliases]);
  readonly byUserName = this.lookup(idKey, ({ userName = "" }) => [userName]);
  readonly byName = this.lookup(nameKey, ({ spellings = [] }) => spellings);
  readonly byNameInAnyOrder = this.lookup(nameWordsKey, ({ name = "" }) => [name]);
  readonly byGroup = this.lookup(nameKey, ({ group = "" }) => [group]);
  /** By any of their ids, or by their address with or without its domain. */
  readonly byAnyId = firstOf(this.byId, this.byAlias, this.byAnyNumber, this.lookup(idKey, mailboxes));
  readonly byAnything = firstOf(this.byAnyId, this.byName);

  constructor(
    readonly people: readonly Found[],
    private readonly keyOfId = idKey,
  ) {}

  /** Its table is built when it is first asked, since a run needs only a few of them. */
  private lookup(keyOf: (text: string) => string, textsOf: (person: Identity) => string[]): Lookup<Found> {
    let byKey: Map<string, Map<string, Found>> | undefined;
    return (text) => {
      if (!byKey) {
        byKey = new Map();
        for (const person of this.people) {
          for (const key of textsOf(person).map(keyOf).filter(Boolean)) {
            byKey.set(key, (byKey.get(key) ?? new Map()).set(person.id, person));
          }
        }
      }
      return [...(byKey.get(keyOf(text))?.values() ?? [])];
    };
  }
}
