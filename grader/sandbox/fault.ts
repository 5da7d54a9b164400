/** A way in which code in the sandbox was stopped. None of them can be caught from inside. */
export type Fault = (
  | { kind: "endless-loop" | "recursion" | "memory" | "too-much-output" | "exit" | "never-settles" }
  | { kind: "out-of-input" | "started-while-loading" | "too-large" }
  | { kind: "unsupported-import"; specifier: string }
  | { kind: "missing"; name: string }
  | { kind: "dropped"; statement: number }
  | { kind: "uncaught"; name: string; message: string }
) & {
  /** The engine's stack trace, where there is one. */
  stack?: string;
};

/** Unwinds the engine and whatever called it. The engine must be restored to a snapshot before it runs again. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(`The code was stopped: ${fault.kind}`);
  }
}
