import type { RequiredHelpers } from "../../../../api/definition.js";
import type { Part } from "../../../../model/assignment.js";
import { meaningOf } from "../../../../model/failure-kinds.js";
import { apportion } from "../../../../model/points.js";
import { type CheckResult, type PartResult, sumOfPoints } from "../../../../model/result.js";
import type { GradingContext } from "../../../run/context.js";
import type { Specs } from "../../../run/specs.js";
import type { CreateJudge, Judge, Marking } from "../../judge.js";
import type { Judged } from "../../swaps.js";
import { unusedHelperFailure } from "./explain.js";
import { useOf, worksByEffect } from "./helper-use.js";
import { requiredIn } from "./required.js";

function judgeOf(
  { id, points }: Part,
  { entry, helpers }: RequiredHelpers,
  context: GradingContext,
  specs: Specs,
): Judge {
  const { assignment, definition } = context;
  const names = Object.keys(helpers);
  const shares = apportion(points, new Array(names.length).fill(1));
  const workingByEffect = ({ judged }: Marking): Set<string> =>
    new Set(names.filter((name) => worksByEffect(name, judged.get(name)?.best)));
  const ofEntryIfSeveral = Array.isArray(definition.requiredHelpers) && { entry };
  let byEffectInSolution: Set<string> | undefined;

  const mark = async (marking: Marking): Promise<void> => {
    const { program, judged } = marking;
    const checks: CheckResult[] = names.map((name, at) => {
      return { id: `${id}/${name}`, title: `should use ${name}`, hidden: false, points: shares[at], passed: false };
    });
    const part: PartResult = { id, score: 0, maxScore: points, checks };
    const { best, ...rest } = judged.get(entry) as Judged;
    // Where the entry is not there to be looked at, that is the one thing to tell.
    const ofEntry = marking.parts.find((other) => other.id === entry)?.checks;
    const absence = ofEntry?.find(({ failure }) => meaningOf(failure).isAbsent)?.failure;

    if (!best || (absence && !assignment.solution)) {
      part.waitsFor = best ? [entry] : rest.failingNeeds;
    } else {
      const workByEffect = byEffectInSolution ?? workingByEffect(marking);
      for (const [at, name] of names.entries()) {
        const use = await useOf(name, { specs, entry: { ...rest, best }, judged, workByEffect });
        checks[at].passed = use.used;
        if (use.used) continue;
        const location = use.mention?.location ?? program.code.declarations[entry]?.location;
        checks[at].failure = absence ?? unusedHelperFailure(entry, name, use.why, location, helpers[name] || undefined);
      }
      part.score = sumOfPoints(checks.filter(({ passed }) => passed).map((check) => check.points));
    }
    marking.parts.push(part);
    marking.helpers.push(...names.map((name, at) => ({ name, used: checks[at].passed, ...ofEntryIfSeveral })));
  };

  return {
    mark,
    learnFrom(solution) {
      byEffectInSolution = workingByEffect(solution);
    },
  };
}

export const createHelpersJudge: CreateJudge = (parts, context, specs) => {
  const judges = requiredIn(context.definition).map((required, at) => judgeOf(parts[at], required, context, specs));
  return {
    async mark(marking) {
      for (const judge of judges) await judge.mark(marking);
    },
    learnFrom(solution) {
      for (const judge of judges) judge.learnFrom?.(solution);
    },
  };
};
