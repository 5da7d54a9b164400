import { EVERY_RECURSION, type ReportedEvent } from "../protocol.js";
import { state } from "./graded.js";
import { ask } from "./host.js";
import { type Readers, show, valuesOf } from "./show.js";

/** Each report costs steps, so past this depth only every doubling is news. */
const EXACT_DEPTHS = 64;

const { create } = Object;

// These have no prototype, so that nothing which a student's code does to Array or Object can reach them.
let reported: Record<string, boolean> = create(null);
const underWay: Record<number, number> = create(null);
let deepest = 1;
let frames = 0;

/** The number of the call that an event is in, or 0 outside any function. Only an event in detail has one. */
type Frame = number | undefined;

export function report(event: ReportedEvent): void {
  if (event.frame === undefined || state.isInCheck) ask("event", event);
}

export function isReported(key: string | number): boolean {
  return reported[key];
}

export function reportOnce(key: string | number, event: ReportedEvent): void {
  reported[key] = true;
  report(event);
}

/** Each call from a check is reported on afresh. */
export function forgetReports(): void {
  reported = create(null);
  deepest = 1;
}

function giving(kind: "branch" | "return") {
  return (site: number, frame: Frame, readers: Readers | undefined, value: unknown): unknown => {
    if (state.isInCheck) report({ kind, site, frame, variables: valuesOf(readers), value: show(value) });
    return value;
  };
}

/**
 * What the additions of `compile/events.ts` call. Without detail, only news is reported: that a statement is reached for
 * the first time, or that a function has more calls under way than any had before.
 */
export const EVENT_HOOKS = {
  statement(site: number, frame: Frame): void {
    if (frame !== undefined || !reported[site]) reportOnce(site, { kind: "statement", site, frame });
  },
  round: (site: number, frame: Frame, count: number): void => report({ kind: "round", site, frame, count }),
  branch: giving("branch"),
  return: giving("return"),
  write(site: number, frame: Frame, readers: Readers | undefined): void {
    if (state.isInCheck) report({ kind: "write", site, frame, variables: valuesOf(readers) });
  },
  /** Gives the call's number, or 0 if the call is to be left out. */
  call(site: number, readers: Readers | undefined): number {
    const count = (underWay[site] ?? 0) + 1;
    if (count === 2 && state.lie?.helper === EVERY_RECURSION) return 0;
    underWay[site] = count;
    frames++;
    if (readers && state.isInCheck) report({ kind: "call", site, frame: frames, count, variables: valuesOf(readers) });
    if (readers || count <= deepest) return frames;
    deepest = count;
    if (count <= EXACT_DEPTHS || (count & (count - 1)) === 0) report({ kind: "call", site, count });
    return frames;
  },
  leave(site: number, frame: Frame): void {
    underWay[site]--;
    if (frame !== undefined) report({ kind: "leave", site, frame });
  },
};
