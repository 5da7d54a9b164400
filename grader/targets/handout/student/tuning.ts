import type { Tuning } from "../../../engine/pool/tuning.js";

/** How much WebAssembly runs before it is optimised. Later versions of Node have the larger amount by themselves. */
const WASM_BUDGET = { ofNode20: 1_800_000, larger: 13_000_000 };

function optimiseWasmAfter(budget: number): string[] {
  return process.versions.node.startsWith("20.") ? [`--wasm-tiering-budget=${budget}`] : [];
}

/** Takes the place of the pool's own `tuning.ts` in a handout, where most workers grade just once. */
export const TUNING: Tuning = {
  // With any flag at all, Node cannot use the bytecode that its own modules come with.
  atStart: [],
  forThread: [],
  // Optimised code would be ready too late to repay its making.
  forFirstAnswer: ["--no-opt", ...optimiseWasmAfter(WASM_BUDGET.larger)],
  afterFirstAnswer: ["--opt", ...optimiseWasmAfter(WASM_BUDGET.ofNode20)],
};
