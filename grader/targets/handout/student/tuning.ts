import type { Tuning } from "../../../engine/pool/tuning.js";

/** Takes the place of the pool's own `tuning.ts` in a handout, where most workers grade just once. */
export const TUNING: Tuning = {
  // With any flag at all, Node cannot use the bytecode that its own modules come with.
  atStart: [],
  forThread: [],
  // Optimised code would be ready too late to repay its making.
  forFirstAnswer: ["--no-opt"],
  afterFirstAnswer: ["--opt"],
};
