// Provided: leave this file as it is.

/** The error for an order that the till cannot take: throw new TillError("your message"). */
export class TillError extends Error {
  name = "TillError";
}
