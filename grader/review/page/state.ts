import type { LostMarking } from "../../class/marking/owners.js";
import type { Location } from "../../model/result.js";
import type { Intent } from "../intent.js";
import type { Overview, Row, StudentView, View } from "../view.js";

export type Filter = "all" | "unmarked" | "look";

/** What a form is about. It is stored with what was typed into it, so it names the student and their work. */
export type Subject =
  | { is: "name" }
  | { is: "comment"; on?: Location; mistake?: string }
  | { is: "reword"; comment: StudentView["comments"][number] }
  | { is: "change"; target: string; step?: StudentView["changes"][number] }
  | { is: "item"; part: string; item?: string }
  | { is: "owner"; lost: LostMarking };

export type Form = Subject & {
  /** Also names the comment, change or item that the form makes. */
  id: string;
  student?: Pick<StudentView, "id" | "name" | "hash">;
  /** What has been typed and ticked so far, by the name of each field. */
  fields?: Record<string, string>;
  /** Why it was not saved. */
  failure?: string;
  isSending?: boolean;
};

/** Something that the marker has done, and that the server has not confirmed. */
export interface Unsaved {
  id: string;
  at: number;
  marker: string;
  intent: Intent;
  /** In words: `choosing "Clear" for Ann Ash`. */
  what: string;
  /** Why the server refused it. Without a reason, it is sent again until there is an answer. */
  why?: string;
}

export interface State {
  view?: View;
  overview?: Overview;
  student?: StudentView;
  marker: string;
  /** The line that the arrow keys move. */
  cursor?: Location;
  filter: Filter;
  search: string;
  form?: Form;
  /** What happened last, or why nothing did. */
  message: string;
  unsaved: Unsaved[];
  /** Forms that were left with something typed in them. */
  drafts: Form[];
  /** Another student has been asked for, and is not on the screen yet. */
  isTurning?: boolean;
  /** Why the server cannot be asked. */
  offline?: string;
}

export const state: State = { marker: "", filter: "all", search: "", message: "", unsaved: [], drafts: [] };

let draw = (): void => {};

export function drawWith(drawing: () => void): void {
  draw = drawing;
}

/** Draws at once, so that a form has the focus before the next key arrives. */
export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  draw();
}

export const FILTERS: Record<Filter, { label: string; has(row: Row): boolean }> = {
  all: { label: "All", has: () => true },
  unmarked: { label: "Unmarked", has: (row) => row.isUnmarked },
  look: { label: "Needs a look", has: (row) => row.needsALook },
};

export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether the list shows a student. Every word of the search must be there, in any order. */
export function isListed(row: Row): boolean {
  if (!FILTERS[state.filter].has(row)) return false;
  return (
    state.search === "" ||
    folded(state.search)
      .split(/[\s,]+/)
      .every((word) => folded(row.words).includes(word))
  );
}
