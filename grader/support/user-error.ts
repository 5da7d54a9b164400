/** A fault that whoever ran the command can mend. It is shown as its message alone, and the command exits with 2. */
export class UserError extends Error {
  override name = "UserError";
}
