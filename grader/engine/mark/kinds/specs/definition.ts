import { approachesOf, type PartDefinition } from "../../../../api/definition.js";
import type { PartKind, VerifyEvidence } from "../../../../course/part-kind.js";
import type { Part } from "../../../../model/assignment.js";
import type { Claim } from "../../../../model/claim.js";
import { pathsOf } from "../../../../model/course-paths.js";
import { apportion } from "../../../../model/points.js";
import { listed } from "../../../../support/text.js";
import { costOf, demandsOf } from "../../approach/wording.js";
import { partOf, ruleOf, titleOf } from "../../placing.js";
import { parts } from "./schema.js";

/** A part with this many tests likely has several duties. */
const TESTS_WORTH_RULES = 20;

function partFrom(part: PartDefinition, mainFile: string): Omit<Part, "kind"> {
  const { id, points, rules = [], file = mainFile, script } = part;
  const worth = apportion(
    points,
    rules.map(({ share = 1 }) => share),
  );
  const shares = rules.flatMap(({ title }, at) => (title ? [{ title, points: worth[at] }] : []));
  const demands = approachesOf(part).map(
    (one) => `${demandsOf(one)}. Otherwise it loses ${costOf(one)} of what its checks earn.`,
  );
  return {
    id,
    points,
    file,
    ...(script ? { subject: file, runsAs: "script" } : { subject: id }),
    ...(shares.length > 0 && { shares }),
    ...(demands.length > 0 && { demands }),
  };
}

/** The grader shares a part's points among the rules that have tests to earn, while the handout's table lists them all. */
function rulesAreTested({ assignment, definition, tests, result }: VerifyEvidence): Claim {
  const flaws = definition.parts.flatMap((part) => {
    const own = tests.filter((test) => partOf(test, definition) === part);
    const checks = result.parts.find(({ id }) => id === part.id)?.checks ?? [];
    return (part.rules ?? []).flatMap((rule) => {
      const titles = own.filter((test) => ruleOf(test, part) === rule).map((test) => titleOf(test, part));
      if (checks.some(({ title, points }) => points > 0 && titles.includes(title))) return [];
      return {
        headline: `The rule "${rule.id}" of ${part.id} has no test${titles.length > 0 ? " that the starter fails" : ""}`,
        place: pathsOf(assignment.id).definition,
        remedy: `Add describe("${rule.id}", ...) inside describe("${part.id}", ...), or take the rule out.`,
      };
    });
  });
  return { title: "Every rule has a test", flaws };
}

function adviceOn({ definition, tests, result }: VerifyEvidence): string[] {
  const idsOf = (isWanting: (part: PartDefinition) => boolean): string[] =>
    definition.parts.filter(isWanting).map(({ id }) => id);
  const unhinted = idsOf(({ hint, rules }) => !hint && !rules?.every((rule) => rule.hint));
  const long = idsOf(
    (part) => !part.rules && tests.filter((test) => partOf(test, definition) === part).length >= TESTS_WORTH_RULES,
  );
  const bare = idsOf((part) => !result.parts.find(({ id }) => id === part.id)?.checks.some(({ hidden }) => hidden));
  return [
    bare.length > 0 &&
      `Add hidden tests for ${listed(bare)}. Until then, answers copied from the public ones earn full marks.`,
    unhinted.length > 0 && `Give ${listed(unhinted)} a hint: a question that a student sees when a check fails.`,
    long.length > 0 && `Consider rules for ${listed(long)}, so that each duty has its own share and hint.`,
    !definition.hiddenChecksTry &&
      bare.length < definition.parts.length &&
      "Say in hiddenChecksTry what the hidden checks are about. Students see it once the public ones pass.",
  ].filter((advice) => advice !== false);
}

/** A function, class or script that the student writes, marked by the tests that belong to it. */
export const specs: PartKind = {
  schema: { parts },
  partsIn: (definition, mainFile) => definition.parts.map((part) => partFrom(part, mainFile)),
  claims: (evidence) => [{ ...rulesAreTested(evidence), advice: adviceOn(evidence) }],
  ifPublicChecksFail:
    "Let the public tests depend on nothing that a hidden one does, and give them inputs of several sizes.",
};
