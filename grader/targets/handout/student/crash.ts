import { basename } from "node:path";
import { EndOfInput } from "../../../api/console/input.js";

/** An error as the student's own world shows it, without Node's frames or ours. */
export function describeCrash(error: unknown): string {
  if (error instanceof EndOfInput) return "The input ended before the program did.";
  if (!(error instanceof Error)) return `Your program threw ${String(error)}`;
  const unparsed = /^Error transforming (.*?\.ts): (.*) \((\d+):\d+\)$/.exec(error.message);
  if (unparsed)
    return `${basename(unparsed[1])}:${unparsed[3]} has a syntax error: ${unparsed[2]}\nnpm test explains it.`;
  const unexported = /does not provide an export named '(.+)'/.exec(error.message)?.[1];
  if (unexported)
    return `${unexported} cannot be imported. Is it spelled just like that, and is there an export in front of it?`;
  const absent = /^Cannot find (?:module|package) '(.+?)'/.exec(error.message)?.[1];
  if (absent)
    return `An import of ${basename(absent)} leads nowhere. Your own files and the provided ones start with ./ there.`;
  const frames = [...(error.stack ?? "").matchAll(/([^/\\\s(]+\.ts:\d+):\d+/g)].map(
    ([, place]) => `  at ${decodeURI(place)}`,
  );
  return [
    `Your program stopped. ${error.name}: ${error.message}`,
    ...new Set(frames),
    "npm test may have a hint.",
  ].join("\n");
}
