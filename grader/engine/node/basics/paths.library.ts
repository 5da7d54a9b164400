import type { Borrowed } from "./borrowed.host.js";

const FUNCTIONS = "join normalize dirname basename extname parse format isAbsolute resolve relative".split(" ");

/** `node:path`, whose work is done by Node's own. */
export function createPath(host: Borrowed): { posix: object; win32: object } {
  const [posix, win32] = ["posix", "win32"].map((flavour) => ({
    ...Object.fromEntries(
      FUNCTIONS.map((name) => [name, (...values: unknown[]) => host.path(flavour, name, ...values)]),
    ),
    ...(flavour === "posix" ? { sep: "/", delimiter: ":" } : { sep: "\\", delimiter: ";" }),
  }));
  return { posix: Object.assign(posix, { posix, win32 }), win32: Object.assign(win32, { posix, win32 }) };
}
