import type { Approach } from "../../../api/definition.js";
import { listed } from "../../../support/text.js";

export function costOf({ cost }: Approach): string {
  return cost === 1 ? "all" : `${Math.round(cost * 100)}%`;
}

/** All that an approach demands, to follow the part's name: "should be recursive and use no loop". */
export function demandsOf(approach: Approach): string {
  const { mustRecurse, mustCall, mustExtend, noLoops, noBuiltIns, noAny, noTypeErrors, custom = [] } = approach;
  const demands = [
    mustRecurse && "be recursive",
    mustCall && `call ${listed(mustCall)}`,
    mustExtend && `extend ${mustExtend}`,
    noLoops && "use no loop",
    noBuiltIns && `do without ${noBuiltIns.length > 3 ? "the forbidden built-ins" : listed(noBuiltIns)}`,
    approach.onlyScanner && "read with the Scanner",
    noAny && "not use the type any",
    noTypeErrors && "have no type errors",
    ...custom.map(({ title }) => title.replace(/^should /, "")),
  ];
  return `should ${listed(demands.filter((demand) => typeof demand === "string"))}`;
}
