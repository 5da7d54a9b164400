import { z } from "zod";
import type { AssignmentDefinition, KnownMistake } from "../api/definition.js";
import { UserError } from "../support/user-error.js";

const text = z.string().trim().min(1, "write something here");
const name = z.string().regex(/^[A-Za-z_$][\w$]*$/, "use the name of a function or class");
const points = z
  .number()
  .positive()
  .refine((value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-6, "use at most two decimals");
const fileName = z.string().regex(/^[\w.-]+\.ts$/, "use the name of a .ts file in this folder");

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
const limits = z.strictObject({
  steps: z.int().min(1_000_000).max(1_000_000_000),
  memoryMegabytes: z.int().min(10).max(256),
  outputCharacters: z.int().min(1_000).max(1_000_000),
});

const schema = z
  .strictObject({
    title: text,
    provided: z.array(fileName).optional(),
    data: z
      .array(
        z.string().regex(/^\w[\w.-]*\.(?:txt|csv|tsv)$/, "use the name of a .txt, .csv or .tsv file in this folder"),
      )
      .optional(),
    program: fileName.optional(),
    parts: withDistinctIds(part).min(1),
    requiredHelpers: z.strictObject({ entry: name, points, helpers: z.record(name, text) }).optional(),
    hiddenChecksTry: text,
    limits: limits.partial().optional(),
  })
  .superRefine(({ parts, provided, program, requiredHelpers }, context) => {
    const complain = (path: string, message: string): void =>
      context.addIssue({ code: "custom", path: [path], message });
    if (program && !provided?.includes(program)) complain("program", `add "${program}" to provided`);
    if (!requiredHelpers) return;
    const helpers = Object.keys(requiredHelpers.helpers);
    if (helpers.length === 0) complain("requiredHelpers", "name at least one helper, or leave requiredHelpers out");
    if (helpers.includes(requiredHelpers.entry)) complain("requiredHelpers", "the entry cannot be its own helper");
    for (const id of [requiredHelpers.entry, ...helpers]) {
      if (!parts.some((candidate) => candidate.id === id))
        complain("requiredHelpers", `add a part with the id "${id}", or mend the name`);
    }
  });

export function checkedDefinition(value: unknown, file: string): AssignmentDefinition {
  if (value === undefined) throw new UserError(`${file} must end with: export default defineAssignment({ ... });`);
  const checked = schema.safeParse(value, {
    error: (issue) =>
      issue.code === "invalid_type" && issue.input === undefined ? `missing: add a ${issue.expected}` : undefined,
  });
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(
    ({ path, message }) => `${z.core.toDotPath(path) || "the definition"}: ${message}`,
  );
  throw new UserError(`${file} needs mending. ${faults.join("; ")}.`);
}
