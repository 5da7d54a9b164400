/** The outside world of a program that is being run: a check's script, or a person's real terminal. */
export interface Terminal {
  write(text: string): void;
  /** The next line without its line end, or nothing at the end of input. */
  takeLine(): string | undefined;
  pause(milliseconds: number): void;
}

/** Ends the program in a way that it cannot catch. */
export type Stop = (why: { kind: "exit" } | { kind: "unsupported-import"; specifier: string }) => never;

/** What a capability gives the student's code. */
export interface Supplied {
  globals?: object;
  /** Members of the global `process`. */
  process?: object;
  /** What can be imported, by its name without `node:`. */
  modules?: Record<string, unknown>;
  /** Runs one thing that the program has left for later, and says whether there was any. */
  runWaiting?(): boolean;
  /** Drops what the program has left for later. What a file starts while it loads is no part of any check. */
  dropWaiting?(): void;
}

/**
 * Something of Node's that a student's code may use. Its file is also bundled into the sandbox, where Node's modules
 * and packages are empty, so only `serve` may use them.
 */
export interface Capability<Service extends object = object> {
  /** Its declarations for the type check. Where Node's own are rich, these are loose. */
  types: string;
  /** Plain vitest keeps Node's own, because no check looks at it. */
  isSandboxOnly?: true;
  /** Runs in Node, afresh for each check. Hostile code can call these functions with any arguments at all. */
  serve(terminal: Terminal): Service;
  /** Runs beside the student's code. In the sandbox, `service` gets copies of its arguments and answers in JSON. */
  supply(service: Service, stop: Stop): Supplied;
}
