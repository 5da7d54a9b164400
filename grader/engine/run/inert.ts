/** Enough for `const [first, second] = ...`. */
const LENGTH = 8;

/**
 * What the student's code gives a spec that calls it outside any test, while the tests are only being listed. It can be
 * called, constructed, looked into and iterated, and does nothing.
 */
export const INERT: unknown = new Proxy(function inert(): void {}, {
  apply: () => INERT,
  construct: () => INERT as object,
  set: () => true,
  get(target, key) {
    if (key === Symbol.toPrimitive) return () => "";
    if (key === Symbol.iterator) return () => Array.from({ length: LENGTH }, () => INERT).values();
    return key === "then" ? undefined : key === "prototype" ? target.prototype : INERT;
  },
});
