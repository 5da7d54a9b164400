import type { Student } from "../../model/class-download.js";
import { groupBy } from "../../support/group-by.js";
import type { Action } from "./action.js";

export type Named = Pick<Student, "id" | "name">;

/** Each name that only one of these people has, by their id. */
export function uniqueNames(people: readonly Named[]): Map<string, string> {
  const byName = [...groupBy(people, ({ name = "" }) => name)];
  const unique = byName.filter(([name, all]) => name !== "" && all.every(({ id }) => id === all[0].id));
  return new Map(unique.map(([name, [{ id }]]) => [id, name]));
}

/**
 * In some exports, such as Gradescope's, to hand in again brings a new id. So the marking of an id that has gone passes
 * to whoever has that student's name, if only one had it then and only one has it now.
 */
export function underPresentIds(actions: Action[], people: readonly Named[]): Action[] {
  const present = new Set(people.map(({ id }) => id));
  const idByName = new Map([...uniqueNames(people)].map(([id, name]) => [name, id]));
  const gone = actions.flatMap(({ names = [] }) => names).filter(([id]) => !present.has(id));
  const newIds = new Map(gone.map(([id, name]) => [id, idByName.get(name)]));
  return actions.map((action) => ({
    ...action,
    changes: action.changes.map((change) =>
      change.kind === "item" ? change : { ...change, of: newIds.get(change.of) ?? change.of },
    ),
  }));
}
