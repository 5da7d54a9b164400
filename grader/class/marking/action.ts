import { z } from "zod";

export const MARKING_VERSION = 1;

/** Of the work that the marker had before them. `null` where there was no code. */
const hash = z.string().nullable();
const wording = z.object({ text: z.string(), points: z.number() });

const anchor = z.object({
  file: z.string(),
  line: z.int().positive(),
  code: z.string(),
  /** The code before and after it, where the file has the same line elsewhere too. */
  between: z.tuple([z.string(), z.string()]).optional(),
});

/** A change gives a new value to the thing that `kind`, `of` and `name` identify. `null` takes its value away. */
function change<Kind extends string, Value extends z.ZodType>(kind: Kind, value: Value) {
  const replaces = z.array(z.string());
  return z.object({ kind: z.literal(kind), of: z.string(), name: z.string(), value: value.nullable(), replaces });
}

const anyChange = z.discriminatedUnion("kind", [
  // These four are `of` a student. They are named by a part, a comment's id, a rule's target and a reason for a look.
  change("rubric", z.object({ items: z.array(z.string()), hash })),
  change("comment", z.object({ text: z.string(), on: anchor.optional(), hash })),
  change("mark", z.object({ mark: z.union([z.number(), z.object({ by: z.number() })]), reason: z.string(), hash })),
  change("cleared", z.object({ hash })),
  // An item is `of` a part. `was` is what the policy said at the time, unless the item was added on the page.
  change("item", wording.extend({ was: wording.optional() })),
]);

/** One thing that a marker did, which is one line of a marking file. It is never altered, only replaced or undone. */
export const actionSchema = z.object({
  version: z.literal(MARKING_VERSION),
  id: z.string(),
  assignment: z.string(),
  marker: z.string(),
  at: z.iso.datetime(),
  /** In words: `Chose "Unclear names" for Ann Ash`. */
  did: z.string(),
  /** The id of an action that this one takes back. */
  undoes: z.string().optional(),
  changes: z.array(anyChange),
  /** The id and name of each student whom it is about, unless they had a namesake. */
  names: z.array(z.tuple([z.string(), z.string()])).optional(),
});

export type Action = z.infer<typeof actionSchema>;
export type Anchor = z.infer<typeof anchor>;
/** Its `replaces` has the ids of the actions that gave this thing the values which the marker saw. */
export type Change = z.infer<typeof anyChange>;
export type Kind = Change["kind"];
export type Key<K extends Kind = Kind> = { kind: K; of: string; name: string };
export type ValueOf<K extends Kind> = NonNullable<Extract<Change, { kind: K }>["value"]>;
