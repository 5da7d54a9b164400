import { z } from "zod";
import { type AssignmentDefinition, DATA_FILE } from "../api/definition.js";
import { UserError } from "../support/user-error.js";
import type { PartKind } from "./part-kind.js";

export const text = z.string().trim().min(1, "write something here");
export const name = z.string().regex(/^[A-Za-z_$][\w$]*$/, "use the name of a function or class");
export const points = z
  .number()
  .positive()
  .refine((value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-6, "use at most two decimals");
export const fileName = z.string().regex(/^[\w.-]+\.(ts|[cm]?js)$/, "use the name of a .ts or .js file in this folder");
const filePath = z
  .string()
  .regex(/^(\w[\w.-]*\/)*[\w.-]+\.(ts|[cm]?js)$/, "use the path of a .ts or .js file in this folder, or in one below");

/** One value or a list of them. A plain union would only say that a faulty value is neither. */
export function oneOrList<Item>(item: z.ZodType<Item>): z.ZodType<Item | Item[]> {
  return z.custom<Item | Item[]>().superRefine((value, context) => {
    const checked = (Array.isArray(value) ? z.array(item).min(1) : item).safeParse(value, { error: missingField });
    for (const { path, message } of checked.error?.issues ?? []) context.addIssue({ code: "custom", path, message });
  });
}

function missingField(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === "invalid_type" && issue.input === undefined ? `missing: add a ${issue.expected}` : undefined;
}

const limits = z.strictObject({
  steps: z.int().min(1_000_000).max(1_000_000_000),
  memoryMegabytes: z.int().min(10).max(256),
  outputCharacters: z.int().min(1_000).max(1_000_000),
});

const dataFileName = z.string().regex(DATA_FILE, "use the name of a .txt, .csv, .tsv or .json file in this folder");

function schemaWith(kinds: PartKind[]): z.ZodType<AssignmentDefinition> {
  const fields = z.strictObject({
    title: text,
    provided: z.array(filePath).optional(),
    data: z.array(dataFileName).optional(),
    program: filePath.optional(),
    programIsCalled: text.optional(),
    ...Object.assign({}, ...kinds.map(({ schema }) => schema)),
    hiddenChecksTry: text.optional(),
    slipsEarn: z.number().min(0).lt(1, "use a share below 1, such as 0.75").optional(),
    limits: limits.partial().optional(),
  }) as unknown as z.ZodType<AssignmentDefinition>;
  return fields.superRefine((definition, context) => {
    const { program, provided } = definition;
    const faults = kinds.flatMap((kind) => kind.faultsIn?.(definition) ?? []);
    if (program && !provided?.includes(program)) faults.unshift(["program", `add "${program}" to provided`]);
    for (const [field, message] of faults) context.addIssue({ code: "custom", path: [field], message });
  });
}

export function checkedDefinition(value: unknown, file: string, kinds: PartKind[]): AssignmentDefinition {
  if (value === undefined) throw new UserError(`${file} must end with: export default defineAssignment({ ... });`);
  const checked = schemaWith(kinds).safeParse(value, { error: missingField });
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(
    ({ path, message }) => `${z.core.toDotPath(path) || "the definition"}: ${message}`,
  );
  throw new UserError(`${file} needs fixing. ${faults.join("; ")}.`);
}
