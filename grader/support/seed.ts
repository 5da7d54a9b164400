import { UserError } from "./user-error.js";

/** The arguments of an assignment's program: its seed, if one was chosen. */
export function seedArguments(seed: string | undefined): string[] {
  if (seed === undefined) return [];
  if (/^[+-]?\d{1,15}$/.test(seed)) return [`${Number(seed)}`];
  throw new UserError(`The seed must be a whole number, such as 7, and "${seed}" is not.`);
}
