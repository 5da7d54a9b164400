import { z } from "zod";
import { courseFileIfAny } from "../course/course-file.js";
import { pathsOf } from "../course/paths.js";
import { UserError } from "../support/user-error.js";
import type { Identity } from "./variants/variant.js";

export interface Accepted extends Identity {
  reason: string;
}

const REASON_WANTED = "say why this changes nothing that the handout asks for";

const schema = z.array(
  z.strictObject({
    in: z.string(),
    code: z.string(),
    becomes: z.string(),
    occurrence: z.int().min(1).optional(),
    reason: z.string(REASON_WANTED).trim().min(1, REASON_WANTED),
  }),
  "use a list of entries, in [ and ]",
);

export function readAccepted(course: string, id: string): Accepted[] {
  const file = pathsOf(id).acceptedFaults;
  const text = courseFileIfAny(course, file) ?? "";
  let value: unknown;
  try {
    value = JSON.parse(text.trim() || "[]");
  } catch (error) {
    throw new UserError(`${file} is not JSON: ${(error as Error).message}. It holds a list: [ { ... }, { ... } ].`);
  }
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  const faults = checked.error.issues.map(({ path: [index, field], message }) =>
    index === undefined ? message : `entry ${Number(index) + 1}${field ? `, "${String(field)}"` : ""}: ${message}`,
  );
  throw new UserError(`${file} needs mending: ${faults.join("; ")}.`);
}

/** The entry to paste. Its reason is empty, so that pasting alone accepts nothing. */
export function entryFor(identity: Identity): string {
  return JSON.stringify({ ...identity, reason: "" }, null, 2);
}
