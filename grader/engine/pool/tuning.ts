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

/** A worker in a handout or an autograder mostly grades just once. */
export type Workload = "class" | "once";

const IS_NODE_20 = process.versions.node.startsWith("20.");

/** How much WebAssembly runs before it is optimised. Later versions of Node have the larger amount by themselves. */
const WASM_BUDGET = { ofNode20: 1_800_000, larger: 13_000_000 };

function optimiseWasmAfter(budget: number): string[] {
  return IS_NODE_20 ? [`--wasm-tiering-budget=${budget}`] : [];
}

export const TUNINGS: Record<Workload, Tuning> = {
  class: {
    // Every core has a worker, so threads that help with garbage would only wait for one another. And left alone, V8 goes
    // through the whole heap, compiler and all, each time that it has grown a little.
    atStart: [`--max-old-space-size=${HEAP_MEGABYTES}`, "--single-threaded-gc", "--initial-old-space-size=200"],
    // Left alone, the optimising compiler spends more CPU on the type checker than the whole of grading takes.
    forThread: [
      "--max-inlined-bytecode-size=60",
      "--max-inlined-bytecode-size-cumulative=200",
      ...(IS_NODE_20 ? ["--interrupt-budget=400000"] : []),
    ],
    forFirstAnswer: [],
    afterFirstAnswer: [],
  },
  once: {
    // With any flag at all, Node cannot use the bytecode that its own modules come with.
    atStart: [],
    forThread: [],
    // Optimised code would be ready too late to repay its making.
    forFirstAnswer: ["--no-opt", ...optimiseWasmAfter(WASM_BUDGET.larger)],
    afterFirstAnswer: ["--opt", ...optimiseWasmAfter(WASM_BUDGET.ofNode20)],
  },
};
