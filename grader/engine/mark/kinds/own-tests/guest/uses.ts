import { state } from "./state.js";

const { stringify } = JSON;
/** Enough to tell one test's calls from another's. */
const LONGEST_RECORD = 300;
/** A test that is stopped after this many different calls may be thorough, and not endless. */
const MANY_CALLS = 1000;
let lastValues: unknown[] = [];

function noteCall(name: string, values: unknown[]): void {
  if (values.some((value, at) => value !== lastValues[at]) && ++state.callCount === MANY_CALLS) state.noteBusy();
  lastValues = values;
  if (state.calls.length >= LONGEST_RECORD) return;
  try {
    state.calls += `${name}${stringify(values).slice(0, LONGEST_RECORD)}`;
  } catch {
    state.calls += name;
  }
}

/** The code under test, as the tests get it: it notes that they use it, and how they call its functions. */
export function noticingUse(exports: object): object {
  const noticing = new Map<unknown, unknown>();
  return new Proxy(exports, {
    get(_, name) {
      const value = Reflect.get(exports, name);
      if (typeof name === "symbol" || name === "__esModule" || value === undefined) return value;
      const isFunction =
        typeof value === "function" && Object.getOwnPropertyDescriptor(value, "prototype")?.writable !== false;
      state.usesCode ||= !isFunction;
      if (!isFunction || "mock" in value) return value;
      const apply = (target: () => unknown, self: unknown, values: unknown[]): unknown => {
        state.usesCode = true;
        noteCall(name, values);
        return Reflect.apply(target, self, values);
      };
      if (!noticing.has(value)) noticing.set(value, new Proxy(value, { apply }));
      return noticing.get(value);
    },
  });
}
