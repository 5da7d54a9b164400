import type { ts } from "../compiler.js";
import { parseWithinLimits } from "../nesting.js";
import { firstParseError, lineAt } from "../syntax.js";
import { lineAround, tokensOf, within } from "../tokens.js";
import { CAUSES, causeOf } from "./cause.js";
import type { Unit } from "./cut.js";

const MOST_LINES = 10;

/** The line of a script without which the parser gets further. It then stops only the runs that get to it. */
export function brokenLine(file: ts.SourceFile, round: number): Unit[] {
  const error = round < MOST_LINES && firstParseError(file);
  if (!error) return [];
  const { text } = file;
  const own = lineAround(text, error.position);
  // What is missing at the end of a line is reported on the next.
  const before = lineAround(text, within(tokensOf(text), 0, own.start).at(-1)?.start ?? own.start);
  for (const { start, end } of [own, before]) {
    const line = text.slice(start, end).trim();
    // An empty block can stand wherever a statement can. A line that opens a block has to leave one open.
    const stub = line.endsWith("{") ? "{} if (false) {" : "{}";
    const without = parseWithinLimits(file.fileName, text.slice(0, start) + stub + text.slice(end));
    const next = firstParseError(without);
    if (!/\w/.test(line) || (next && lineAt(without, next.position) <= lineAt(file, error.position) + 1)) continue;
    const { message } = causeOf(line, { start: 0, end: line.length }, false, { ...error, position: 0 });
    return [{ start, end, stub, stopsInBody: message !== CAUSES.note, error: { message, position: start } }];
  }
  return [];
}
