import port from "path-browserify";

type Posix = Record<"join" | "resolve" | "relative" | "dirname" | "basename", (...paths: string[]) => string>;

/** Node's `path.posix`, on any host. There is no working folder, so `resolve` and `relative` need absolute paths. */
export const posix: Posix = port;
