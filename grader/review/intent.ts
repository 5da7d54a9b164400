import { z } from "zod";
import { printable } from "../support/text.js";

const MOST_CHARACTERS = 5000;

function text(what: string, most: number = MOST_CHARACTERS): z.ZodType<string, string> {
  const filled = z.string().min(1, `Write ${what}.`).max(most, `Keep ${what} to ${most} characters.`);
  return z
    .string()
    .transform((typed) => printable(typed).normalize().trim())
    .pipe(filled);
}

const points = z
  .number("Write the points as a number.")
  .refine((value) => Math.round(value * 100) / 100 === value, "Points have two decimals at most.");

/** The page says which work it showed, so that nothing is given to an attempt that the marker has not seen. */
const work = { student: z.string(), hash: z.string().nullable() };
const key = z.object({
  kind: z.enum(["rubric", "comment", "mark", "cleared", "item", "owner", "edit"]),
  of: z.string(),
  name: z.string(),
});

/** Each says how things should be, not what to toggle. */
const intent = z.discriminatedUnion("to", [
  z.object({ to: z.literal("choose"), ...work, part: z.string(), item: z.string(), isChosen: z.boolean() }),
  z.object({
    to: z.literal("comment"),
    ...work,
    id: z.string(),
    text: text("the comment"),
    on: z.object({ file: z.string(), line: z.int() }).optional(),
    /** The title of a mistake: the comment is for everyone who made it. */
    mistake: z.string().optional(),
    /** Narrows that to these, whom the marker was shown. */
    recipients: z.array(z.object(work)).optional(),
  }),
  z.object({
    to: z.literal("reword"),
    ...work,
    id: z.string(),
    /** `null` deletes it. */
    text: text("the comment").nullable(),
    isForAll: z.boolean(),
  }),
  z.object({
    to: z.literal("change"),
    ...work,
    /** The change is for this member of the group alone. */
    member: z.string().optional(),
    target: z.string(),
    /** Names one of the target's changes. Under a new name, or none, the change comes after the others. */
    step: z.string().optional(),
    /** `null` takes the change away. */
    change: z
      .object({
        mark: z.union([points, z.object({ by: points })], "Write the points as a number, with two decimals at most."),
        reason: text("the reason"),
        /** A total that is set is final, although a part is still to be marked by hand. */
        skipsHandParts: z.boolean().optional(),
      })
      .nullable(),
  }),
  z.object({ to: z.literal("clear"), ...work, reasons: z.array(z.string()), isCleared: z.boolean() }),
  z.object({ to: z.literal("edit"), part: z.string(), item: z.string(), text: text("the item's text", 300), points }),
  /** Without the `action` to side with, all the changes to a mark count, and a disputed edit does not. */
  z.object({ to: z.literal("settle"), key, action: z.string().optional() }),
  /** Says whose some marking is that has lost its student. `null` sets it aside. */
  z.object({ to: z.literal("give"), lost: z.string(), owner: z.string().nullable() }),
  z.object({ to: z.literal("undo"), action: z.string() }),
]);

export const markerSchema = text("your name", 60);
/** A request that is sent again under the same `id`, because no answer came, is carried out once. */
export const requestSchema = z.object({ id: z.uuid().optional(), marker: markerSchema, intent });

/** What a marker asks for. */
export type Intent = z.infer<typeof intent>;
export type IntentTo<To extends Intent["to"]> = Extract<Intent, { to: To }>;
