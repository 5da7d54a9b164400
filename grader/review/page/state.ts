import type { Location } from "../../model/result.js";
import type { Intent } from "../intent.js";
import type { Overview, Row, StudentView, View } from "../view.js";

export type Filter = "all" | "unmarked" | "look";

/** A form that is open. It keeps the student whom it was opened for. */
export type Form =
  | { is: "name" }
  | { is: "comment"; student: StudentView; on?: Location; mistake?: string }
  | { is: "reword"; student: StudentView; comment: StudentView["comments"][number] }
  | { is: "change"; student: StudentView; target: string }
  | { is: "item"; part: string; item?: string };

export interface Unsaved {
  intent: Intent;
  what: string;
  why: string;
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
  saving: number;
  unsaved: Unsaved[];
  /** Why the server cannot be asked. */
  offline?: string;
}

export const state: State = { marker: "", filter: "all", search: "", message: "", saving: 0, unsaved: [] };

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
