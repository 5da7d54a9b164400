import { sep } from "node:path";

/** A path of this machine's as an import, a course or a message writes it. */
export function withForwardSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}
