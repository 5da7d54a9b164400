import { expect } from "vitest";
import type { Track } from "../../assignments/playlist/track.js";
import type { Playlist } from "../../solution/playlist/playlist.js";

/**
 * There are three ways to see what a playlist holds, and each has checks of its own. Those come first, so that the checks of
 * other duties can do without a way that has failed. Order too is asked about in few checks, and ignored in the rest.
 */
type View = (playlist: Playlist, tracks: Track[]) => void;

const failed = new Set<View>();

function expectInAnyOrder(actual: unknown[], expected: unknown[]): void {
  const sorted = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();
  if (!Array.isArray(actual) || `${sorted(actual)}` !== `${sorted(expected)}`) expect(actual).toEqual(expected);
}

export const total: View = (playlist, tracks) =>
  expect(playlist.totalSeconds()).toBe(tracks.reduce((sum, { seconds }) => sum + seconds, 0));
export const lines: View = (playlist, tracks) => expectInAnyOrder(playlist.lines(), tracks.map(String));
export const items: View = (playlist, tracks) => expectInAnyOrder([...playlist], tracks);
export const linesInOrder: View = (playlist, tracks) => expect(playlist.lines()).toEqual(tracks.map(String));
export const itemsInOrder: View = (playlist, tracks) => expect([...playlist]).toEqual(tracks);

/** For the checks of one view. */
export function expectShown(view: View, playlist: Playlist, tracks: Track[]): void {
  try {
    view(playlist, tracks);
  } catch (error) {
    failed.add(view);
    throw error;
  }
}

/** Every view that works shows these tracks. */
export function expectHolds(playlist: Playlist, tracks: Track[]): void {
  const working = [total, lines, items].filter((view) => !failed.has(view));
  for (const view of working.length > 0 ? working : [total]) view(playlist, tracks);
}

/** If either view has the order right, then so has `add`. */
export function expectOrder(playlist: Playlist, tracks: Track[]): void {
  const [first, second] = failed.has(lines) ? [itemsInOrder, linesInOrder] : [linesInOrder, itemsInOrder];
  try {
    first(playlist, tracks);
  } catch (error) {
    if (failed.has(lines) || failed.has(items)) throw error;
    second(playlist, tracks);
  }
}
