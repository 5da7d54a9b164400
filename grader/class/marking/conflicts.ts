import type { HandPart } from "../../model/by-hand.js";
import { TOTAL } from "../../model/class-results.js";
import { listed } from "../../support/text.js";
import type { Key, Kind, MarkStep, ValueOf } from "./action.js";
import type { Ledger, Standing } from "./ledger.js";

/** Markers gave one thing different values, neither having seen the other's. */
export interface Conflict {
  key: Key;
  /** "the marks for style" */
  about: string;
  sides: { action: string; marker: string; says: string }[];
}

export function targetText(target: string): string {
  return target === TOTAL ? "the total" : target;
}

export function markText({ mark, reason }: Pick<MarkStep, "mark" | "reason">): string {
  const change = typeof mark === "number" ? `set to ${mark}` : `${mark.by < 0 ? "minus" : "plus"} ${Math.abs(mark.by)}`;
  return `${change} (${reason})`;
}

function itemText(parts: readonly HandPart[], part: string, item: string): string {
  return `"${parts.find(({ id }) => id === part)?.rubric.find(({ id }) => id === item)?.text ?? item}"`;
}

type Wording<K extends Kind> = (
  key: Key,
  parts: readonly HandPart[],
) => { about: string; says(value: ValueOf<K>): string };

const WORDING: { [K in Kind]: Wording<K> } = {
  rubric: ({ name }, parts) => ({
    about: `the marks for ${name}`,
    says: ({ items }) => listed(items.map((item) => itemText(parts, name, item))),
  }),
  mark: ({ name }) => ({
    about: `the change to ${targetText(name)}`,
    says: ({ steps }) => listed(steps.map(markText)),
  }),
  comment: () => ({ about: "a comment", says: ({ text }) => `"${text}"` }),
  cleared: ({ name }) => ({ about: `"${name}"`, says: () => "dealt with" }),
  item: ({ of, name }, parts) => ({
    about: `the item ${itemText(parts, of, name)} of ${of}`,
    says: ({ text, points }) => `"${text}" at ${points}`,
  }),
  owner: () => ({ about: "whose some marking is", says: ({ student }) => student ?? "nobody's" }),
  edit: ({ name }) => ({ about: name, says: ({ says }) => says ?? "removed it" }),
};

function conflictOf<K extends Kind>({ kind, of, name, opinions }: Standing<K>, parts: readonly HandPart[]): Conflict {
  const key = { kind, of, name };
  const { about, says } = WORDING[kind](key, parts);
  const sides = opinions.map(({ action: { id, marker }, value }) => ({
    action: id,
    marker,
    says: value ? says(value) : "removed it",
  }));
  return { key, about, sides };
}

/** The conflicts of these kinds: those of one student or part, or else all. */
export function conflictsIn(ledger: Ledger, parts: readonly HandPart[], kinds: Kind[], of?: string): Conflict[] {
  return kinds
    .flatMap((kind) => ledger.list(kind, of))
    .filter(({ opinions }) => opinions.length > 1)
    .map((standing) => conflictOf(standing, parts));
}

export function conflictText({ about, sides }: Conflict): string {
  return `Markers disagree about ${about}. ${sides.map(({ marker, says }) => `${marker}: ${says}.`).join(" ")}`;
}
