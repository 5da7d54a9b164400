import type { Tuning } from "../../../engine/pool/tuning.js";

/** How much WebAssembly runs before it is optimised. Later versions of Node have the larger amount by themselves. */
const [OPTIMISE_LATER, AS_NODE_20_DOES] = process.versions.node.startsWith("20.")
  ? [["--wasm-tiering-budget=13000000"], ["--wasm-tiering-budget=1800000"]]
  : [[], []];

/** Takes the place of the pool's own `tuning.ts` in a handout, where most workers grade just once. */
export const TUNING: Tuning = {
  // With any flag at all, Node cannot use the bytecode that its own modules come with.
  atStart: [],
  forThread: [],
  // Optimised code would be ready too late to repay its making.
  forFirstAnswer: ["--no-opt", ...OPTIMISE_LATER],
  afterFirstAnswer: ["--opt", ...AS_NODE_20_DOES],
};
