import { setFlagsFromString } from "node:v8";

/** Suits V8 to a worker, which lives for seconds and has no spare core. None of this can change a result. */
export function tuneForGrading(): void {
  // Left alone, the optimising compiler spends more CPU on the type checker than the whole of grading takes.
  setFlagsFromString("--no-turbo-inlining");
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=150000");
  // Vitest's runner raises the limit to record a stack for each test that it registers, and nobody reads them here.
  Object.defineProperty(Error, "stackTraceLimit", { get: () => 0, set: () => {} });
}
