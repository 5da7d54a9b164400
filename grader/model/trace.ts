import type { Failure, Location, Result } from "./result.js";

/** One row of a trace. None of its text holds terminal codes or a line end. */
export type TraceRow =
  /** Code that ran, and what came of it: `found = true`. Without `code`, it is about the row that was interrupted. */
  | { kind: "code"; location: Location; indent: number; code?: string; notes: string[] }
  | { kind: "printed" | "typed"; text: string }
  /** What was left out: "996 more rounds". */
  | { kind: "gap"; text: string };

/** A failed check, run again line by line. */
export interface Trace {
  rows: TraceRow[];
  failure: Failure;
}

/** It has a trace if one was asked for, and there is a failed check in which code ran. */
export type TracedResult = Result & { trace?: Trace };
