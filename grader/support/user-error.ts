/** A fault that whoever ran the command can fix. It is shown as its message alone, and the command exits with 2. */
export class UserError extends Error {
  override name = "UserError";
}

/** The assignment itself is at fault. `fault` is the message without what followed from it. */
export class AssignmentFault extends UserError {
  constructor(
    readonly fault: string,
    readonly consequence: string = "",
  ) {
    super(`${fault} ${consequence}`.trimEnd());
  }
}
