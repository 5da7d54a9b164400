/**
 * The host formats values, which in the sandbox would cost a student many steps. For that it needs a likeness: a value
 * that looks the same in every way that `util.inspect` can see. None of the original's code comes with it.
 */

/** A JSON primitive as it is, a tagged pair for any other primitive, or the number of a thing. */
export type Shown = string | number | boolean | null | [tag: string, detail?: string | number];

/** An object, a function or a symbol. What `data` holds depends on the kind. */
export interface Thing {
  kind: string;
  data: Shown[];
  /** Absent where it is the usual one for the kind. */
  prototype?: Shown;
  /** An accessor has, in place of its value, a third item that says which halves it has. */
  fields: [key: Shown, value: Shown, accessor?: string][];
}

export interface Likeness {
  values: Shown[];
  things: Thing[];
}

export const CUSTOM_INSPECT: symbol = Symbol.for("nodejs.util.inspect.custom");
