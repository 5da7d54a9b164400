import { REQUIRED_HELPERS, type RequiredHelpers } from "../../api/definition.js";
import { meaningOf } from "../../model/failure-kinds.js";
import { apportion } from "../../model/points.js";
import { type CheckResult, type HelperResult, type PartResult, sumOfPoints } from "../../model/result.js";
import { unusedHelperFailure } from "../explain/helper.js";
import type { Program } from "../run/program.js";
import type { Specs } from "../run/specs.js";
import { useOf, worksByEffect } from "./helper-use.js";
import type { Judged } from "./parts.js";

export interface HelperMarks {
  part: PartResult;
  helpers: HelperResult[];
}

export async function markRequiredHelpers(
  { entry, helpers, points }: RequiredHelpers,
  context: {
    specs: Specs;
    program: Program;
    judged: ReadonlyMap<string, Judged>;
    byEffectInSolution?: ReadonlySet<string>;
  },
  entryResult: PartResult,
): Promise<HelperMarks> {
  const { specs, program, judged } = context;
  const names = Object.keys(helpers);
  const shares = apportion(
    points,
    names.map(() => 1),
  );
  const checks = names.map(
    (name, at): CheckResult => ({
      id: `${REQUIRED_HELPERS}/${name}`,
      title: `should use ${name}`,
      hidden: false,
      points: shares[at],
      passed: false,
    }),
  );
  const part: PartResult = { id: REQUIRED_HELPERS, score: 0, maxScore: points, checks };
  const { best, ...rest } = judged.get(entry) as Judged;
  const absence = entryResult.checks.find(({ failure }) => meaningOf(failure).isAbsent)?.failure;

  if (!best || (absence && !program.setting.assignment.solution)) {
    part.waitsFor = best ? [entry] : rest.failingNeeds;
  } else {
    const workByEffect =
      context.byEffectInSolution ?? new Set(names.filter((name) => worksByEffect(name, judged.get(name)?.best)));
    for (const [at, name] of names.entries()) {
      const use = await useOf(name, { specs, entry: { ...rest, best }, judged, workByEffect });
      checks[at].passed = use.used;
      if (use.used) continue;
      const location = use.mention?.location ?? program.code.declarations[entry]?.location;
      checks[at].failure = absence ?? unusedHelperFailure(entry, name, use.why, location, helpers[name]);
    }
    part.score = sumOfPoints(checks.filter(({ passed }) => passed).map((check) => check.points));
  }
  return { part, helpers: names.map((name, at) => ({ name, used: checks[at].passed })) };
}
