import { UserError } from "../support/user-error.js";

/** An unset variable in a script gives an empty value, which must not pass for a flag that was left out. */
export function refuseEmptyFlags(options: object): void {
  const empty = Object.entries(options).find(([, value]) => value === "")?.[0];
  if (empty) throw new UserError(`--${empty} is empty. Give it a value.`);
}
