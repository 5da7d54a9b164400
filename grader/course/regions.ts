import { UserError } from "../support/user-error.js";

const MARKER = /^([ \t]*)\/\/[ \t]*(BEGIN SOLUTION|END SOLUTION|STARTER:)[: ]?(.*)$/;

export function hasRegions(source: string): boolean {
  return source.split("\n").some((line) => MARKER.test(line));
}

/**
 * The starter of a solution that marks what is to be cut. Each stretch from `// BEGIN SOLUTION` to `// END SOLUTION`
 * goes, each line `// STARTER: code` becomes that code, and all else stays.
 */
export function cutRegions(source: string, file: string): string {
  const kept: string[] = [];
  let openedAt: number | undefined;
  for (const [at, line] of source.split("\n").entries()) {
    const [, indent, marker, rest] = MARKER.exec(line) ?? [];
    if (marker === "STARTER:") {
      kept.push(indent + rest);
    } else if (marker === undefined) {
      if (openedAt === undefined) kept.push(line);
    } else if ((marker === "BEGIN SOLUTION") === (openedAt === undefined)) {
      openedAt = marker === "BEGIN SOLUTION" ? at : undefined;
      // Without words there is no TODO, since one would show where a planted bug lies.
      if (openedAt !== undefined && rest.trim()) kept.push(`${indent}// TODO: ${rest.trim()}`);
    } else {
      throw new UserError(
        `${file}:${at + 1}: this ${marker} is out of turn. Each BEGIN SOLUTION needs one END SOLUTION.`,
      );
    }
  }
  if (openedAt === undefined) return kept.join("\n");
  throw new UserError(`${file}:${openedAt + 1}: this BEGIN SOLUTION is never closed. Add // END SOLUTION below it.`);
}
