import { basicsCapability } from "./basics.js";
import type { Capability } from "./capability.js";
import { consoleCapability } from "./console.js";
import { filesCapability } from "./files.js";
import { inputCapability } from "./input.js";
import { intlCapability } from "./intl.js";
import { processCapability } from "./process.js";
import { timersCapability } from "./timers.js";
import { v8Capability } from "./v8.js";

/** The sandbox, the type check and plain vitest all go by this one list. */
export const CAPABILITIES: Record<string, Capability> = {
  console: consoleCapability,
  input: inputCapability,
  files: filesCapability,
  basics: basicsCapability,
  timers: timersCapability,
  intl: intlCapability,
  v8: v8Capability,
  process: processCapability,
};
