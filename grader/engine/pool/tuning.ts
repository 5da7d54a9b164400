import { HEAP_MEGABYTES } from "./messages.js";

/** How V8 is set up in a worker. It changes only the speed. */
export interface Tuning {
  /** The flags of the process. */
  atStart: string[];
  /** Set before the thread that grades is started. */
  forThread: string[];
  /** Set once the grader has loaded, and once it has its first answer. The latter must undo the former, or no bytecode is kept. */
  forFirstAnswer: string[];
  afterFirstAnswer: string[];
}

/** For a worker that may grade a whole class. */
export const TUNING: Tuning = {
  // Every core has a worker, so threads that help with garbage would only wait for one another. And left alone, V8 goes
  // through the whole heap, compiler and all, each time that it has grown a little.
  atStart: [`--max-old-space-size=${HEAP_MEGABYTES}`, "--single-threaded-gc", "--initial-old-space-size=200"],
  // Left alone, the optimising compiler spends more CPU on the type checker than the whole of grading takes.
  forThread: ["--no-turbo-inlining", ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=150000"] : [])],
  forFirstAnswer: [],
  afterFirstAnswer: [],
};
