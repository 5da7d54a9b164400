import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ClassResults, FORMAT_VERSION } from "../model/class-results.js";
import { RESULTS } from "./output/names.js";

/** The text of `results.json`, a student at a time: for a large class, the whole would take hundreds of megabytes. */
export function* resultsJson({ submissions, ...header }: ClassResults): Generator<string> {
  yield JSON.stringify(header, null, 2).replace(/\n}$/, ',\n  "submissions": [');
  for (const [at, entry] of submissions.entries()) {
    yield `${at === 0 ? "" : ","}\n${JSON.stringify(entry, null, 2)}`.replaceAll("\n", "\n    ");
  }
  yield "\n  ]\n}\n";
}

/** What the last run wrote in `folder`, if that can still be read. */
export function readEarlierResults(folder: string): ClassResults | undefined {
  try {
    const results: ClassResults = JSON.parse(readFileSync(join(folder, RESULTS), "utf8"));
    const isSound = results.submissions.every(({ parts }) => parts.every(({ checks }) => Array.isArray(checks)));
    return results.formatVersion === FORMAT_VERSION && isSound ? results : undefined;
  } catch {
    return undefined;
  }
}
