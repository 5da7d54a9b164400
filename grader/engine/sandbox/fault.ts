/** A way in which code in the sandbox was stopped. None of them can be caught from inside. */
export type Fault = (
  | { kind: "endless-loop" | "recursion" | "memory" | "too-much-output" | "exit" | "never-settles" }
  | { kind: "out-of-input" | "started-while-loading" | "too-large" | "disk-full" }
  | { kind: "unsupported-import"; specifier: string }
  /** It used something that Node has, and the sandbox does not. */
  | { kind: "lacking"; thing: string }
  | { kind: "missing"; name: string }
  | { kind: "dropped"; statement: number }
  /** It got to a stretch that does not parse. These are numbered through all the files. */
  | { kind: "unparsed"; cut: number }
  /** `times` is how many times the solution's steps it took, where it did finish. Otherwise it was stopped at a `limit`. */
  | { kind: "too-slow"; times?: number; allowed?: number; limit?: string }
  | { kind: "uncaught"; name: string; message: string }
) & {
  /** The engine's stack trace, where there is one. */
  stack?: string;
};

/** In the engine's words, or in V8's once the code has caught it. */
export const STACK_IS_FULL: RegExp = /^(stack overflow|Maximum call stack size exceeded)$/;

/** The fault that a thrown value stands for. */
export function faultOf({ value, stack }: { value: unknown; stack?: string }): Fault {
  const { name, message } =
    value instanceof Error ? value : { name: "", message: typeof value === "object" ? "an object" : String(value) };
  if (name === "RangeError" && STACK_IS_FULL.test(message)) return { kind: "recursion", stack };
  if (name === "RangeError" && /^(out of memory|string too long)/.test(message)) return { kind: "memory", stack };
  if (/^too many arguments .*only 65534/.test(message))
    return { kind: "lacking", thing: "a call with over 65,534 arguments", stack };
  return { kind: "uncaught", name, message, stack };
}

/** Unwinds the engine and whatever called it. The engine must be restored to a snapshot before it runs again. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(`The code was stopped: ${fault.kind}`);
  }
}

/** A fault as the guest reports it, with nothing in it but what a fault of that kind has. */
export function checkedFault(fault: Fault): Fault {
  const stack = `${fault.stack}`;
  switch (fault.kind) {
    case "unsupported-import":
      return { kind: fault.kind, specifier: `${fault.specifier}`, stack };
    case "lacking":
      return { kind: fault.kind, thing: `${fault.thing}`, stack };
    case "missing":
      return { kind: fault.kind, name: `${fault.name}`, stack };
    case "dropped":
      return { kind: fault.kind, statement: Number(fault.statement), stack };
    case "unparsed":
      return { kind: fault.kind, cut: Number(fault.cut), stack };
    case "uncaught":
      return { kind: fault.kind, name: `${fault.name}`, message: `${fault.message}`, stack };
    case "exit":
    case "disk-full":
    case "never-settles":
    case "started-while-loading":
    case "too-large":
      return { kind: fault.kind, stack };
    default:
      throw new TypeError("The guest cannot report that fault.");
  }
}

/** Code that has tampered with the guest's built-ins can make it send nonsense. That is its crash, not ours. */
export function blamingTheGuest<Given, Read>(read: (given: Given) => Read, given: Given): Read {
  try {
    return read(given);
  } catch (error) {
    if (error instanceof Stopped) throw error;
    throw new Stopped({ kind: "uncaught", name: "Error", message: "a value from your code could not be read" });
  }
}
