import type { Approach } from "../../../api/definition.js";
import type { Failure } from "../../../model/result.js";
import { mustCall, mustExtend, mustRecurse, noBuiltIns, noLoops, onlyScanner } from "./at-run-time.js";
import type { Demand, Evidence } from "./demand.js";
import { custom, noAny, noTypeErrors } from "./in-source.js";
import { costOf } from "./wording.js";

/** Those that can point at a line come first. */
const DEMANDS: Demand[] = [
  noLoops,
  noBuiltIns,
  onlyScanner,
  noTypeErrors,
  noAny,
  custom,
  mustExtend,
  mustRecurse,
  mustCall,
];

/** How a part run breaks an approach, if it does. However many of its demands are broken, that is one failure. */
export function breachOf(approach: Approach, evidence: Evidence): Failure | undefined {
  const [first, ...others] = DEMANDS.flatMap((demand) => demand(approach, evidence) ?? []);
  if (!first) return undefined;
  const { planned, program } = evidence;
  const besides = others.map(
    ({ should, location }) => `It also ${should}${location ? ` (line ${location.line})` : ""}.`,
  );
  return {
    kind: "approach",
    headline: `${planned.subject} ${first.should}`,
    location: first.location ?? program.code.declarations[planned.subject]?.location,
    explanation: [first.explanation ?? [], ...besides, `That costs ${costOf(approach)} of what its checks earn.`]
      .flat()
      .join(" "),
    hint: approach.hint ?? first.hint,
  };
}
