import { supplyBasics } from "./basics/guest.js";
import type { Supplied, Surroundings } from "./capability.js";
import { supplyConsole } from "./console/guest.js";
import { supplyFiles } from "./files/guest.js";
import { supplyInput } from "./input/guest.js";
import { supplyIntl } from "./intl/guest.js";
import { supplyProcess } from "./process/guest.js";
import { supplyTimers } from "./timers/guest.js";
import { supplyV8 } from "./v8/guest.js";

/**
 * Each capability's side beside the student's code. Its `service` is the entry of the same name in `host.ts`, which gets
 * copies of its arguments and answers in JSON.
 */
export const SUPPLIERS: Record<string, (service: never, around: Surroundings) => Supplied> = {
  console: supplyConsole,
  input: supplyInput,
  files: supplyFiles,
  basics: supplyBasics,
  timers: supplyTimers,
  intl: supplyIntl,
  v8: supplyV8,
  process: supplyProcess,
};
