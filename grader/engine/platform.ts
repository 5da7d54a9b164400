/** All that grading needs of the machine. `pool/node-platform.ts` is Node's, and the student's page has a browser's. */
export interface Platform {
  /** QuickJS as WebAssembly, metered by the build. */
  engine(): Promise<BufferSource>;
  assets: Assets;
  /** What calls in the sandbox may fill, where the host's own stack would not bear the usual amount. */
  stackBytes?: number;
  /** The processor's time so far. Only differences count. */
  cpuSeconds(): number;
  /** Calls back once, when no promise has anything left to do. It gives the function that calls that off. */
  whenIdle(callback: () => void): () => void;
  /** What a teacher's code imports besides vitest and gradekit, such as `ts-morph`. It throws if there is no such module. */
  require(specifier: string): unknown;
}

/** Source text that the build makes, and writes to `assets.json`. */
export interface Assets {
  /** Our code that runs in the sandbox. */
  guest: string;
  /** More of that, which is loaded only when it is needed, by name. */
  libraries: Record<string, string>;
  /** The compiler's declarations of the language. */
  language: string;
  /** The body of a function that gives a fresh copy of `@vitest/spy`. */
  spy: string;
}
