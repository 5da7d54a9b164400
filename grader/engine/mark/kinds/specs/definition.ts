import { z } from "zod";
import type { KnownMistake } from "../../../../api/definition.js";
import type { PartKind } from "../../../../course/part-kind.js";
import { pathsOf } from "../../../../course/paths.js";
import { name, points, text } from "../../../../course/schema.js";
import { apportion } from "../../../../model/points.js";

function withDistinctIds<Item extends { id: string }>(item: z.ZodType<Item>): z.ZodArray<z.ZodType<Item>> {
  return z.array(item).refine((items) => new Set(items.map(({ id }) => id)).size === items.length, "use each id once");
}

const rule = z.strictObject({ id: text, share: z.number().positive(), title: text, hint: text });
const when = z.custom<KnownMistake["when"]>(
  (value) => typeof value === "function",
  "use a function of the failed call",
);
const mistake = z.strictObject({ id: text, title: text, hint: text, when });
const part = z.strictObject({
  id: name,
  points,
  hint: text,
  rules: withDistinctIds(rule).min(1).optional(),
  mistakes: withDistinctIds(mistake).optional(),
});

/** A function or class that the student writes, marked by the tests in the `describe` of its name. */
export const specs: PartKind = {
  schema: { parts: withDistinctIds(part).min(1) },

  partsIn: ({ parts }) =>
    parts.map(({ id, points, rules }) => {
      const worth = rules
        ? apportion(
            points,
            rules.map(({ share }) => share),
          )
        : [];
      return { id, points, subject: id, shares: rules?.map(({ title }, at) => ({ title, points: worth[at] })) };
    }),

  // The grader shares a part's points among the rules that have tests, while the handout's table lists them all.
  claims({ id, definition, tests }) {
    const flaws = definition.parts.flatMap((part) =>
      (part.rules ?? [])
        .filter((rule) => !tests.some(({ suites }) => suites[0] === part.id && suites[1] === rule.id))
        .map((rule) => ({
          headline: `The rule "${rule.id}" of ${part.id} has no test`,
          place: pathsOf(id).definition,
          remedy: `Add describe("${rule.id}", ...) inside describe("${part.id}", ...), or take the rule out.`,
        })),
    );
    return [{ title: "Every rule has a test", flaws }];
  },

  ifPublicChecksFail: "Let the public tests depend on nothing that a hidden one does.",
};
