import { clip, oneLine } from "../../support/text.js";
import type { Check } from "../run/check.js";
import type { Drop } from "../run/program.js";
import type { PlannedPart } from "./plan.js";
import type { Verdict } from "./verdict.js";

export function lacking(thing: string): string {
  return `uses ${clip(oneLine(thing), 80)}, which the checks do not have.`;
}

function faultsIn({ calls, conversations, partRun }: Check): (Drop | undefined)[] {
  // What was left out while the code loaded may be what a check missed.
  const loads = conversations.length > 0 ? conversations.map(({ loaded }) => loaded) : [partRun.loaded];
  return [
    ...[...calls, ...conversations].map(({ fault }) => fault),
    ...loads.flatMap(({ dropped }) => [...dropped.values()]),
  ];
}

/** Why a part's failed checks may be the sandbox's fault, if they may. A limit that the teacher has set is part of the task. */
export function whyUnsettled({ part, subject }: PlannedPart, { checks, partRun }: Verdict): string | undefined {
  const { limits = {} } = partRun.program.context.definition;
  const asksForThrift = !!(part.atMostTimesSlower ?? limits.steps ?? limits.memoryMegabytes);
  for (const fault of checks.filter(({ passed }) => !passed).flatMap(faultsIn)) {
    if (fault?.kind === "lacking") return `${subject} ${lacking(fault.thing)}`;
    if (fault?.kind === "too-slow" && !asksForThrift)
      return `${subject} was stopped at the checks' limit on ${fault.limit}, and may be right in Node, which has no such limit.`;
  }
  return undefined;
}
