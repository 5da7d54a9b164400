import type { Failure, Location, Result } from "./result.js";

/** The names and values that a line can see, once it has run as far as its row tells. */
export type Variables = [name: string, value: string][];

/** One row of a trace. None of its text holds terminal codes or a line end. */
export type TraceRow =
  /** Code that ran, and what came of it: `found = true`. Without `code`, it is about the row that was interrupted. */
  | { kind: "code"; location: Location; indent: number; code?: string; notes: string[]; variables?: Variables }
  | { kind: "printed" | "typed"; text: string }
  /** What was left out: "996 more rounds". */
  | { kind: "gap"; text: string };

/** Without a `part`, it is the first failed check of any. */
export interface TraceRequest {
  part?: string;
  /** The id of the part's check to follow, if that has failed. Otherwise it is the part's first that has. */
  check?: string;
  /** Keeps every row, and gives each its `variables`. */
  inFull?: boolean;
}

/** A failed check, run again line by line. */
export interface Trace {
  rows: TraceRow[];
  failure: Failure;
}

/** It has a trace if one was asked for, and there is a failed check in which code ran. */
export type TracedResult = Result & { trace?: Trace };
