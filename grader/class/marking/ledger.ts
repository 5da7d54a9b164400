import { getOrAdd } from "../../support/remembered.js";
import { compareText } from "../../support/text.js";
import type { Action, Change, Key, Kind, ValueOf } from "./action.js";

interface Version {
  action: Action;
  change: Change;
}

export interface Opinion<K extends Kind> {
  action: Action;
  value: ValueOf<K> | null;
}

/** What stands for one thing, such as a student's rubric marks in one part. */
export interface Standing<K extends Kind = Kind> extends Key<K> {
  /** Absent if there is none, or if markers disagree. */
  value?: ValueOf<K>;
  /** The different values that nobody has replaced. More than one is a conflict. */
  opinions: Opinion<K>[];
  /** What a new value has to replace, by the ids of the actions. */
  latest: string[];
}

/** The ids of all that these versions replace, directly or through others. */
function replacedBy(some: Version[], all: Map<string, Version>): Set<string> {
  const ids = new Set(some.flatMap(({ change }) => change.replaces));
  for (const id of ids) for (const earlier of all.get(id)?.change.replaces ?? []) ids.add(earlier);
  return ids;
}

/** Markers who say the same agree, even if one of them saw an earlier attempt. */
function gist({ change }: Version): string {
  return JSON.stringify(change.value, (key, value) => (key === "hash" || key === "id" ? undefined : value));
}

/**
 * All actions, and what follows from them. That depends only on which actions there are, not on the order in which they
 * came, so copies can be joined in any order and any number of times. Clocks never decide between two markers.
 */
export class Ledger {
  readonly actions = new Map<string, Action>();
  /** By kind, by `of`, by name, and by the id of the action. */
  private readonly versions = new Map<Kind, Map<string, Map<string, Map<string, Version>>>>();
  private readonly undoers = new Map<string, string[]>();

  constructor(actions: readonly Action[]) {
    for (const action of actions.toSorted((a, b) => compareText(a.at + a.id, b.at + b.id))) this.add(action);
  }

  add(action: Action): void {
    if (this.actions.has(action.id)) return;
    this.actions.set(action.id, action);
    if (action.undoes) this.undoers.set(action.undoes, [...(this.undoers.get(action.undoes) ?? []), action.id]);
    for (const change of action.changes) {
      const owners = getOrAdd(this.versions, change.kind, () => new Map());
      const names = getOrAdd(owners, change.of, () => new Map());
      getOrAdd(names, change.name, () => new Map()).set(action.id, { action, change });
    }
  }

  /** To redo is to undo an undoing. */
  isInForce({ id }: Action): boolean {
    return (this.undoers.get(id) ?? []).every((undoer) => this.undoers.has(undoer));
  }

  standing<K extends Kind>({ kind, of, name }: Key<K>): Standing<K> {
    const all = this.versions.get(kind)?.get(of)?.get(name) ?? new Map<string, Version>();
    const inForce = [...all.values()].filter(({ action }) => this.isInForce(action));
    const replaced = replacedBy(inForce, all);
    const latest = inForce.filter(({ action }) => !replaced.has(action.id));
    // To remove something that the others never saw is no disagreement with them.
    const counts = (version: Version): boolean => {
      if (version.change.value) return true;
      const seenByOthers = replacedBy(
        latest.filter(({ change }) => change.value),
        all,
      );
      return [...replacedBy([version], all)].some((id) => seenByOthers.has(id));
    };
    const distinct = new Map(latest.filter(counts).map((version) => [gist(version), version]));
    const opinions = [...distinct.values()].map(
      ({ action, change }) => ({ action, value: change.value }) as Opinion<K>,
    );
    const value = (opinions.length === 1 && opinions[0].value) || undefined;
    return { kind, of, name, value, opinions, latest: latest.map(({ action }) => action.id) };
  }

  /** Everything of this kind that has a value or a conflict, the oldest first: one student's or part's, or else all. */
  list<K extends Kind>(kind: K, of?: string): Standing<K>[] {
    const owners = this.versions.get(kind);
    return (of === undefined ? [...(owners?.keys() ?? [])] : [of])
      .flatMap((of) => [...(owners?.get(of)?.keys() ?? [])].map((name) => this.standing({ kind, of, name })))
      .filter(({ opinions }) => opinions.length > 0);
  }

  /** Everybody's value of this kind and name. */
  everybodys<K extends Kind>(kind: K, name: string): Standing<K>[] {
    const owners = [...(this.versions.get(kind) ?? [])].filter(([, names]) => names.has(name));
    return owners.map(([of]) => this.standing({ kind, of, name })).filter(({ value }) => value);
  }

  /** The action that this marker would undo next, and the undoing that they would take back. */
  history(marker: string): { undo?: Action; redo?: Action } {
    const own = [...this.actions.values()].filter((action) => action.marker === marker);
    const sinceLastChange = own.slice(own.findLastIndex(({ undoes }) => !undoes) + 1);
    const isUndoing = ({ undoes = "" }: Action): boolean => !this.actions.get(undoes)?.undoes;
    return {
      undo: own.findLast((action) => !action.undoes && this.isInForce(action)),
      redo: sinceLastChange.findLast((action) => isUndoing(action) && this.isInForce(action)),
    };
  }
}
