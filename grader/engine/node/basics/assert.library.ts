import { likenessOf } from "../likeness/describe.js";
import { type Asserts, assertsWith } from "./assert.js";
import type { Borrowed } from "./host.js";

/** The host words each failed comparison. */
export function createAssert(host: Borrowed): Asserts {
  return assertsWith((operator, values) => host.complaint(operator, likenessOf(values, "getters")));
}
