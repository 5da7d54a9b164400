import { counted } from "./state.js";

/** The sandbox's `node:assert`, with each use of it counted as an assertion. */
function counting(name: string): object {
  const assert = process.getBuiltinModule(name) as () => void;
  const methods = Object.entries(assert).filter(([key]) => key !== "strict");
  const wrapped = methods.map(([key, method]) => [key, key === "AssertionError" ? method : counted(method)]);
  return Object.assign(counted(assert), Object.fromEntries(wrapped));
}

export const [looseAssert, strictAssert] = ["assert", "assert/strict"].map(counting);
for (const assert of [looseAssert, strictAssert]) Object.assign(assert, { strict: strictAssert });
