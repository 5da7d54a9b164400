import { orElse } from "../../support/or-else.js";

/**
 * What is not saved yet stays in the browser, where a reload or a new run of the server finds it. Each thing has its own
 * key, so that two tabs cannot write over each other's. A browser may refuse to store anything. The page then holds it,
 * and warns before it is closed.
 */

type Shelf = "unsaved" | "draft";

function prefixOf(shelf: Shelf): string {
  return `gradekit ${document.body.dataset.place} ${shelf} `;
}

export function store<Thing extends { id: string }>(shelf: Shelf, thing: Thing): void {
  orElse(() => localStorage.setItem(prefixOf(shelf) + thing.id, JSON.stringify(thing)), undefined);
}

export function forget(shelf: Shelf, { id }: { id: string }): void {
  orElse(() => localStorage.removeItem(prefixOf(shelf) + id), undefined);
}

export function stored<Thing>(shelf: Shelf): Thing[] {
  const read = (): Thing[] =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(prefixOf(shelf)) ? JSON.parse(text) : []));
  return orElse(read, []);
}
