import { type Assignment, isVariable } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { sumOfParts } from "../../model/result.js";
import { clip, count } from "../../support/text.js";
import type { Tried } from "../evidence.js";
import type { Aim, Weakness } from "../findings.js";
import type { ConstantAnswer } from "../variants/constants.js";
import { LONGEST_CODE, passedIn } from "./marks.js";

/** A part has no check to speak of if it gets full marks whatever it answers, so long as it does not throw. */
export function partsAreChecked({ id, parts }: Assignment, constants: readonly Tried<ConstantAnswer>[]): Claim {
  const flaws = parts.flatMap((part, at): Flaw[] => {
    const own = constants.filter((one) => one.part === part.subject && one.isAnswer);
    const isUnchecked = own.length > 0 && own.every(({ result }) => result.parts[at].score === part.points);
    if (part.kind !== "specs" || !isUnchecked) return [];
    return [
      {
        headline: `No test checks what ${part.id} does: it gets full marks whatever it answers`,
        place: pathsOf(id).specs,
        evidence: passedIn([own[0].result.parts[at]]),
        remedy: `Add a test that uses ${part.subject}, and checks what comes of it.`,
      },
    ];
  });
  return { title: "Every part has a test that checks what it does", flaws };
}

/** A constant function ought to earn nothing in any part that is about it. */
export function constantsEarnNothing(assignment: Assignment, tried: readonly Tried<ConstantAnswer>[]): Aim {
  const { id, parts: allParts } = assignment;
  // A variable's right value is a constant too.
  const constants = tried.filter(({ part }) => !isVariable(part, assignment));
  const worst = new Map<string, { score: number; flaw: Weakness }>();
  for (const { part, shown, result, catcher } of constants) {
    const parts = result.parts.filter((_, index) => allParts[index].subject === part);
    const score = sumOfParts(parts);
    if (score <= (worst.get(part)?.score ?? 0)) continue;
    const flaw = {
      headline: `${part} earns ${count(score, "point")} while it takes no notice of what it is given`,
      place: pathsOf(id).specs,
      evidence: [...shown.map((line) => clip(line, LONGEST_CODE)), "", ...passedIn(parts)],
      remedy: `Add a test of ${part} that needs another answer${catcher ? ", such as:" : "."}`,
      test: catcher?.lines,
    };
    worst.set(part, { score, flaw });
  }
  return {
    title:
      worst.size > 0
        ? "A constant answer earns marks"
        : `${count(constants.length, "constant answer gets", "constant answers get")} 0`,
    flaws: [...worst.values()].sort((a, b) => b.score - a.score).map(({ flaw }) => flaw),
  };
}
