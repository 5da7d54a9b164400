import { meaningOf } from "../../model/failure-kinds.js";
import type { Trace, TraceRequest } from "../../model/trace.js";
import { recorderFor } from "../diagnose/record.js";
import { explainCheck } from "../explain/check.js";
import type { Marking } from "../mark/judge.js";
import { Recording } from "../run/recording.js";
import type { Specs } from "../run/specs.js";
import { rowsOf, withVariables } from "./rows.js";
import { shortened } from "./shorten.js";

const MOST_EVENTS = 20_000;

/** Runs a failed check again, line by line. Code that could not run has no trace. */
export async function traceOf(marking: Marking, specs: Specs, wanted: TraceRequest): Promise<Trace | undefined> {
  for (const { id } of marking.parts.filter((part) => !wanted.part || part.id === wanted.part)) {
    const { planned, best } = marking.judged.get(id) ?? {};
    const isWanted = (at: number): number => Number(planned?.checks[at].id === wanted.check);
    const checks = [...(best?.checks.entries() ?? [])].sort(([a], [b]) => isWanted(b) - isWanted(a));
    for (const [at, check] of checks) {
      if (check.passed || !planned) continue;
      const failure = explainCheck(check, { ...planned, title: planned.checks[at].title });
      if (!meaningOf(failure).isWorthSearching) continue;
      const recording = await recorderFor(
        planned,
        marking,
        specs,
      )({ planned, at, check, failure }, new Recording(MOST_EVENTS));
      const recorded = rowsOf(recording.events);
      const rows = wanted.inFull ? recorded.map(withVariables) : shortened(recorded);
      if (recording.isCutShort) rows.push({ kind: "gap", text: "it goes on, but the trace stops here" });
      return { rows, failure };
    }
  }
  return undefined;
}
