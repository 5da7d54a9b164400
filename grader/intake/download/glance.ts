import { decodeText } from "../../support/decode.js";
import type { Entry } from "../tree/entry.js";

/** The text of a file that grading can do without, or nothing if it is missing, too large or unreadable. */
export async function textIfAny(entry: Entry | undefined, maxBytes: number = 1_000_000): Promise<string | undefined> {
  if (entry?.kind !== "file" || entry.size > maxBytes) return undefined;
  return entry.read().then(
    (bytes) => decodeText(bytes).text,
    () => undefined,
  );
}

/** For a glance into a folder. One that cannot be listed is reported when its student's work is read. */
export function childrenIfAny(entry: Entry | undefined): Entry[] {
  try {
    return entry?.kind === "folder" ? entry.children() : [];
  } catch {
    return [];
  }
}
