import type { Approach } from "../../api/definition.js";
import type { Sighting } from "../sandbox/protocol.js";

/** Code that is made from text has no additions of ours, so a loop in it would go unseen. */
export const RUNS_TEXT = ["eval", "Function", "Function.prototype.constructor"];

/** The built-in functions whose calls this approach needs to know of. A name that is no built-in's does no harm. */
export function builtInsOf({ noBuiltIns = [], mustCall = [], noLoops }: Approach): string[] {
  return [...noBuiltIns, ...mustCall, ...(noLoops ? RUNS_TEXT : [])];
}

/** How one call or conversation went about its work. It is empty unless a part's marks depend on that. */
export class Sightings {
  readonly loops: number[] = [];
  /** The stack trace of the first call, by the name of the built-in. */
  readonly builtIns = new Map<string, string>();
  /** The most calls of any one function that were under way at once. */
  depth = 1;

  add(sighting: Sighting): void {
    if (sighting?.kind === "loop") this.loops.push(Number(sighting.loop));
    if (sighting?.kind === "built-in") this.builtIns.set(`${sighting.name}`, `${sighting.stack}`);
    if (sighting?.kind === "depth") this.depth = Math.max(this.depth, Number(sighting.depth) || 1);
  }
}
