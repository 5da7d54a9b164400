import { BORROWED } from "./basics/host.js";
import type { World } from "./capability.js";
import { serveConsole } from "./console/host.js";
import { serveFiles } from "./files/host.js";
import { serveInput } from "./input/host.js";
import { serveIntl } from "./intl/host.js";
import { V8_SERVICE } from "./v8/host.js";

/**
 * Each capability's side outside the sandbox, which is made afresh for each check. Hostile code can call its functions
 * with any arguments at all.
 */
export const SERVICES: Record<string, (world: World) => object> = {
  console: serveConsole,
  input: serveInput,
  files: serveFiles,
  basics: () => BORROWED,
  timers: ({ pause }) => ({ pause: (milliseconds: unknown) => pause(Number(milliseconds) || 0) }),
  intl: serveIntl,
  v8: () => V8_SERVICE,
};
