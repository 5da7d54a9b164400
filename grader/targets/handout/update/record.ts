import { createHash } from "node:crypto";
import { decodeSource } from "../../../support/decode.js";
import { handInOf } from "../readme.js";

/** The fingerprint of each file as it was handed out, by its path. It tells an update which ones were changed since. */
export type Written = Record<string, string>;

/** The teacher is asked to fill in this section, so it is recorded apart. */
export const HAND_IN = "README.md#hand-in";

/** The same whatever git or an editor has done to the line ends. */
export function fingerprint(content: Uint8Array | string): string {
  const text = decodeSource(Buffer.from(content));
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

export function recordOf(files: ReadonlyMap<string, string>): Written {
  const all = [...files, [HAND_IN, handInOf(files.get("README.md") ?? "")]];
  return Object.fromEntries(all.map(([path, text]) => [path, fingerprint(text)]));
}
