import type { TraceRow } from "../../../model/trace.js";
import { state } from "./state.js";

export type CodeRow = Extract<TraceRow, { kind: "code" }>;

/** The rows of the recording up to the step that is shown. */
export function rowsSoFar(): TraceRow[] {
  return state.walk?.trace?.rows.slice(0, state.walk.at + 1) ?? [];
}

/** The line of code that the step belongs to. A step may also be something that this line printed or read. */
export function rowNow(): CodeRow | undefined {
  return rowsSoFar().findLast((row) => row.kind === "code");
}
