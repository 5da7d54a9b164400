import { z } from "zod";
import { identitySchema } from "../identity/identity.js";

export const MARKING_VERSION = 2;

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

/** One change to a mark. Those to one mark apply in turn. */
const step = z.object({
  id: z.string(),
  mark: z.union([z.number(), z.object({ by: z.number() })]),
  reason: z.string(),
  /** What the mark was out of, when it was set to a number. */
  outOf: z.number().optional(),
  /** The total was set while a part was still to be marked by hand, and nobody said to skip that. */
  awaitsHandParts: z.literal(true).optional(),
});

/** One student, all who have an item of a rubric, or else everybody. */
const touched = z.object({ student: z.string().optional(), part: z.string().optional(), item: z.string().optional() });

/** A change gives a new value to the thing that `kind`, `of` and `name` identify. `null` takes its value away. */
function change<Kind extends string, Value extends z.ZodType>(kind: Kind, value: Value) {
  const replaces = z.array(z.string());
  return z.object({ kind: z.literal(kind), of: z.string(), name: z.string(), value: value.nullable(), replaces });
}

const anyChange = z.discriminatedUnion("kind", [
  // These four are `of` a student. They are named by a part, a comment's id, a rule's target and a flag's name.
  change("rubric", z.object({ items: z.array(z.string()), hash })),
  change("comment", z.object({ text: z.string(), on: anchor.optional(), hash })),
  change("mark", z.object({ steps: z.array(step), hash })),
  change("cleared", z.object({ hash })),
  // An item is `of` a part. `was` is what the policy said at the time, unless the item was added on the page.
  change("item", wording.extend({ was: wording.optional() })),
  // This is `of` marking that has lost its student. It names the student whose it is, or nobody.
  change("owner", z.object({ student: z.string().nullable() })),
  // This is `of` the overrides or the policy, and named by a setting. A marker's copy has it as `print`, or has deleted that.
  change("edit", z.object({ print: z.string(), says: z.string().nullable(), touches: touched })),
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
  /** Who each student was whom it names. */
  students: z.array(identitySchema).optional(),
  /** For an edit to a marker's file, what tells their copy from others: the hash of its path, and its newest action. */
  source: z.object({ place: z.string(), newest: z.string().optional() }).optional(),
});

export type Action = z.infer<typeof actionSchema>;
export type MarkStep = z.infer<typeof step>;
export type Touched = z.infer<typeof touched>;
export type Anchor = z.infer<typeof anchor>;
/** Its `replaces` has the ids of the actions that gave this thing the values which the marker saw. */
export type Change = z.infer<typeof anyChange>;
export type Kind = Change["kind"];
export type Key<K extends Kind = Kind> = { kind: K; of: string; name: string };
export type ValueOf<K extends Kind> = NonNullable<Extract<Change, { kind: K }>["value"]>;

export const ABOUT_STUDENTS: Kind[] = ["rubric", "mark", "comment", "cleared"];

/** The ids of the students whom a change names. */
export function studentsIn(change: Change): string[] {
  if (change.kind === "owner") return change.value?.student ? [change.value.student] : [];
  if (change.kind === "edit") return change.value?.touches.student ? [change.value.touches.student] : [];
  return ABOUT_STUDENTS.includes(change.kind) ? [change.of] : [];
}

/** The same change, with other ids for its students. */
export function withIds(change: Change, idOf: (id: string) => string): Change {
  const [student] = studentsIn(change).map(idOf);
  if (student === undefined) return change;
  if (change.kind === "owner") return { ...change, value: { student } };
  if (change.kind === "edit") return { ...change, value: change.value && { ...change.value, touches: { student } } };
  return { ...change, of: student };
}
