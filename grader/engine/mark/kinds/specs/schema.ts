import { z } from "zod";
import type { AssignmentDefinition, CustomDemand, KnownMistake } from "../../../../api/definition.js";
import { fileName, name, oneOrList, points, text } from "../../../../course/schema.js";

function withDistinctIds<Item extends { id: string }>(item: z.ZodType<Item>): z.ZodArray<z.ZodType<Item>> {
  return z.array(item).refine((items) => new Set(items.map(({ id }) => id)).size === items.length, "use each id once");
}

function aFunction<Type>(of: string): z.ZodType<Type> {
  return z.custom<Type>((value) => typeof value === "function", `use a function of ${of}`);
}

const rule = z.strictObject({
  id: text,
  share: z.number().positive().optional(),
  title: text.optional(),
  hint: text.optional(),
  allOrNothing: z.boolean().optional(),
});
const mistake = z.strictObject({
  id: text,
  title: text,
  hint: text,
  when: aFunction<KnownMistake["when"]>("the failed call"),
});
const functionNames = z
  .array(z.string().regex(/^[\w$]+(\.[\w$]+)*$/, 'use a name such as "sort" or "Math.max"'))
  .min(1);
const approach = z
  .strictObject({
    cost: z.number().gt(0).max(1, "use a share from 0 to 1, such as 0.5"),
    mustRecurse: z.boolean().optional(),
    mustCall: functionNames.optional(),
    mustExtend: name.optional(),
    noLoops: z.boolean().optional(),
    noBuiltIns: functionNames.optional(),
    onlyScanner: z.boolean().optional(),
    noAny: z.boolean().optional(),
    noTypeErrors: z.boolean().optional(),
    custom: z
      .array(z.strictObject({ title: text, brokenBy: aFunction<CustomDemand["brokenBy"]>("the code") }))
      .min(1)
      .optional(),
    hint: text.optional(),
  })
  .refine(({ cost, hint, ...demands }) => Object.values(demands).some(Boolean), "add a demand, such as noLoops: true");
const part = z
  .strictObject({
    id: z.string().regex(/^[A-Za-z_$][\w$-]*$/, "use the name of a function or class"),
    points,
    file: fileName.optional(),
    script: z.boolean().optional(),
    describes: z.array(text).optional(),
    hint: text.optional(),
    rules: withDistinctIds(rule).min(1).optional(),
    mistakes: withDistinctIds(mistake).optional(),
    approach: oneOrList(approach).optional(),
    atMostTimesSlower: z.number().min(2).optional(),
  })
  .refine(({ id, script }) => script || !id.includes("-"), {
    path: ["id"],
    error: "use the name of a function or class",
  });

export const parts: z.ZodType<AssignmentDefinition["parts"]> = withDistinctIds(part).min(1);
