import { equals, iterableEquality, typeEquality } from "@vitest/expect";
import type { Check } from "../../run/check.js";
import type { PartRun } from "../../run/part-run.js";
import type { Specs } from "../../run/specs.js";
import { EVERY_RECURSION } from "../../sandbox/protocol.js";
import type { PlannedPart } from "../plan.js";

function recurses({ calls, conversations }: Check): boolean {
  return [...calls, ...conversations].some(({ recording }) => recording.depth > 1);
}

function outcomeOf({ passed, calls, conversations }: Check): unknown {
  return [
    passed,
    calls.map(({ returned, argsAfter, filesAfter, fault }) => [returned, argsAfter, filesAfter, fault?.kind]),
    conversations.map(({ pieces, returned, ending }) => [pieces, returned, ending]),
  ];
}

/** Whether the code recurses, and yet does just the same when no function is let in to call itself. */
export async function isRecursionIdle(
  specs: Specs,
  planned: PlannedPart,
  partRun: PartRun,
  checks: Check[],
): Promise<boolean> {
  const recursing = [...checks.keys()].filter((at) => recurses(checks[at]));
  if (recursing.length === 0) return false;
  const lying = partRun.withLie({ helper: EVERY_RECURSION, how: "absent" });
  const without = await specs.run(
    recursing.map((at) => planned.checks[at]),
    lying,
  );
  return recursing.every((at, index) =>
    equals(outcomeOf(checks[at]), outcomeOf(without[index]), [typeEquality, iterableEquality], true),
  );
}
