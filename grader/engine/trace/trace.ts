import { meaningOf } from "../../model/failure-kinds.js";
import type { Trace } from "../../model/trace.js";
import { record } from "../diagnose/record.js";
import { explainCheck } from "../explain/check.js";
import type { Marking } from "../mark/judge.js";
import { Recording } from "../run/recording.js";
import type { Specs } from "../run/specs.js";
import { rowsOf } from "./rows.js";
import { shortened } from "./shorten.js";

const MOST_EVENTS = 20_000;

/** Runs the first failed check again, line by line: that of one part, or of any. Code that could not run has no trace. */
export async function traceOf(marking: Marking, specs: Specs, only?: string): Promise<Trace | undefined> {
  for (const { id } of marking.parts.filter((part) => !only || part.id === only)) {
    const { planned, best } = marking.judged.get(id) ?? {};
    for (const [at, check] of best?.checks.entries() ?? []) {
      if (check.passed || !planned) continue;
      const failure = explainCheck(check, { ...planned, title: planned.checks[at].title });
      if (!meaningOf(failure).isWorthSearching) continue;
      const recording = await record({ planned, at, check, failure }, marking, specs, new Recording(MOST_EVENTS));
      const rows = shortened(rowsOf(recording.events));
      if (recording.isCutShort) rows.push({ kind: "gap", text: "it goes on, but the trace stops here" });
      return { rows, failure };
    }
  }
  return undefined;
}
