import { orElse } from "../../../support/or-else.js";
import type { Work } from "../messages.js";
import { assignment, STARTER } from "./assignment.js";

/** A browser may refuse to read or write anything, and what it holds may be damaged. */

/** The keys hold the assignment's id and nothing that a newer page could change, so that such a page finds the work. */
export const WORK_KEY = `gradekit page ${assignment.id}`;
const SET_ASIDE_KEY = `${WORK_KEY} set aside`;
const MOST_SET_ASIDE = 10;

/** Only what the student has changed, so that an untouched file follows a newer starter. */
interface Stored {
  files: Work;
  /** What those files were changed from. */
  starters: Work;
}

/** Work that something else took the place of. */
export interface SetAside {
  work: Work;
  /** Follows "Before": "starting again". */
  why: string;
  at: number;
}

function write(key: string, text: string): boolean {
  return orElse(() => {
    localStorage.setItem(key, text);
    return true;
  }, false);
}

export function canStore(): boolean {
  const key = `${WORK_KEY} trial`;
  const can = write(key, "trial");
  if (can) localStorage.removeItem(key);
  return can;
}

export function storedText(): string | null {
  return orElse(() => localStorage.getItem(WORK_KEY), null);
}

/** The work, and the files of it whose starter has changed since. */
export function workIn(text: string | null): { work: Work; renewed: string[] } {
  const read = (): ReturnType<typeof workIn> => {
    const { files, starters }: Stored = JSON.parse(text ?? "");
    const isRenewed = (name: string): boolean => name in STARTER && starters[name] !== STARTER[name];
    return { work: { ...STARTER, ...files }, renewed: Object.keys(files).filter(isRenewed) };
  };
  return orElse(read, { work: STARTER, renewed: [] });
}

/** Gives what is stored now, or nothing if the browser refused. */
export function store(work: Work): string | undefined {
  const changed = Object.entries(work).filter(([name, text]) => text !== STARTER[name]);
  const starters = Object.fromEntries(changed.map(([name]) => [name, STARTER[name]]));
  const text = JSON.stringify({ files: Object.fromEntries(changed), starters } satisfies Stored);
  return write(WORK_KEY, text) ? text : undefined;
}

/** What the browser would not take lasts as long as the page is open. */
let unstored: SetAside[] = [];

/** The newest first. */
export function allSetAside(): SetAside[] {
  return [...unstored, ...orElse<SetAside[]>(() => [...JSON.parse(localStorage.getItem(SET_ASIDE_KEY) ?? "")], [])];
}

export function setAside(work: Work, why: string): void {
  const all = [{ work, why, at: Date.now() }, ...allSetAside()];
  const isStored = write(SET_ASIDE_KEY, JSON.stringify(all.slice(0, MOST_SET_ASIDE)));
  unstored = isStored ? [] : [all[0], ...unstored];
}
