import { Input } from "./input.js";
import { standardInputLines } from "./standard-input.js";

/** The one input of all scanners outside the sandbox. Specs under plain vitest put their script in its place. */
export const sharedInput: { current: Input } = { current: new Input(standardInputLines()) };
