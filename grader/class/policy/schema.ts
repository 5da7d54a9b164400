import { DateTime, IANAZone } from "luxon";
import { z } from "zod";

/** What a policy may say. Every value arrives as text, so that an id such as 007 keeps its zeros. */

const TIME = /^(\d{4}-\d\d-\d\d)[T ]+(\d\d?:\d\d(?::\d\d)?) ?(Z|[+-]\d\d:?\d\d)?$/;
const A_TIME = "should be a date and a time of day, such as 2026-10-31 20:00";

/** In ISO 8601, with an offset only if the teacher wrote one. */
const time = z
  .string(A_TIME)
  .regex(TIME, A_TIME)
  .transform((text) =>
    text.replace(TIME, (_, day, clock, offset = "") => `${day}T${clock.replace(/^\d:/, "0$&")}${offset}`),
  )
  .refine((iso) => DateTime.fromISO(iso, { zone: "utc" }).isValid, "is not a date and time that exists");

function number(least: number, most: number, { isWhole = false, unit = "" } = {}): z.ZodType<number, string> {
  const wanted = `should be a ${isWhole ? "whole number" : "number, with two decimals at most,"} from ${least} to ${most}`;
  return z
    .string(wanted)
    .regex(new RegExp(`^[-+]?\\d+${isWhole ? "" : "([.,]\\d\\d?)?"}( ?${unit})?$`), wanted)
    .transform((text) => Number.parseFloat(text.replace(",", ".")))
    .refine((value) => least <= value && value <= most, wanted);
}

const percent = number(0, 100, { unit: "%" });
const days = number(0, 1000, { isWhole: true });
const words = z.string("should be a line of text").trim().min(1, "is empty").max(500, "is over 500 characters long");
const id = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,39}$/u, "should be one word, such as style");

/** A key with nothing under it is an empty table or list. */
function orEmpty<Schema extends z.ZodType>(schema: Schema, empty: object): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => value || empty, schema);
}

function byStudent<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>> {
  return orEmpty(z.record(z.string(), value, "should have an indented line for each student, as id: value"), {});
}

/**
 * Node takes more for a zone than a teacher can mean by it. BST is Bangladesh's time, EST ignores the summer, and
 * Etc/GMT+1 lies west of Greenwich. The few abbreviations that mean what they say are let through.
 */
const MISLEADING_ZONE = /^(?!(?:GMT|[CEMW]ET)$)[a-z]{1,3}T$|^[-+]|GMT[-+][1-9]/i;
const zone = words.refine(
  (name) => IANAZone.isValidZone(name) && !MISLEADING_ZONE.test(name),
  "should be a zone's full name, such as America/New_York or Europe/London. An abbreviation or an offset may mean another place or season",
);

const rubricItem = z.strictObject({ points: number(-1000, 1000), text: words }, "should have points and text");
const handPart = z.strictObject(
  {
    points: number(0.01, 1000),
    startsAt: number(0, 1000).optional(),
    rubric: z
      .record(id, rubricItem, "should have an indented line for each item, as id: { points: -2, text: Why }")
      .refine((items) => Object.keys(items).length > 0, "needs at least one item"),
  },
  "should have points and a rubric",
);
const bonus = z.strictObject(
  { student: words, points: number(0.01, 1000), reason: words },
  "should have a student, points and a reason",
);

export const POLICY = z.strictObject(
  {
    due: time.optional(),
    timeZone: zone.optional(),
    graceMinutes: number(0, 100_000).default(0),
    percentPerDay: percent.default(0),
    mostPercent: percent.default(100),
    cutOffDays: days.optional(),
    attempt: z.enum(["newest", "lastOnTime", "best"], "should be newest, lastOnTime or best").default("newest"),
    extensions: byStudent(time),
    handedIn: byStudent(time),
    daysLate: byStudent(days),
    byHand: orEmpty(z.record(id, handPart, "should have an indented line for each part, such as style:"), {}),
    bonusParts: orEmpty(z.array(words, "should be a list, such as [extra]"), []),
    bonus: orEmpty(z.array(bonus, "should be a list, with each item on a line that starts with -"), []),
    hideHiddenInputs: z.stringbool("should be true or false").optional(),
  },
  "should have a line for each setting, as key: value",
);

export type WrittenPolicy = z.output<typeof POLICY>;

export const KEYS: string[] = [POLICY, handPart, rubricItem, bonus].flatMap(({ shape }) => Object.keys(shape));
