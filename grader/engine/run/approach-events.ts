import type { Approach } from "../../api/definition.js";
import type { EventChoice } from "../compile/events.js";
import { isLoop } from "../read/syntax.js";

/** Code that is made from text has no additions of ours, so a loop in it would go unseen. */
export const RUNS_TEXT = ["eval", "Function", "Function.prototype.constructor"];

/** The built-in functions whose calls this approach needs to know of. A name that is no built-in's does no harm. */
export function builtInsOf({ noBuiltIns = [], mustCall = [], noLoops }: Approach): string[] {
  return [...noBuiltIns, ...mustCall, ...(noLoops ? RUNS_TEXT : [])];
}

/** The events that these approaches are judged by. Most assignments need none. */
export function eventsFor(approaches: readonly Approach[]): EventChoice[] {
  const loops: EventChoice = { selects: (kind, node) => kind === "statement" && isLoop(node) };
  const calls: EventChoice = { selects: (kind) => kind === "call" };
  return [
    ...(approaches.some(({ noLoops }) => noLoops) ? [loops] : []),
    ...(approaches.some(({ mustRecurse }) => mustRecurse) ? [calls] : []),
  ];
}
