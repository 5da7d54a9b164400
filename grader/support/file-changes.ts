import { statSync } from "node:fs";

function stateOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeNs}`;
}

/** Gives a function that tells which of these files have been saved, made or deleted since now. */
export function changesSinceNow(paths: (string | undefined)[]): () => string[] {
  const states = paths.flatMap((path) => (path === undefined ? [] : { path, state: stateOf(path) }));
  return () => states.filter(({ path, state }) => stateOf(path) !== state).map(({ path }) => path);
}
