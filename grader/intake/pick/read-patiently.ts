import type { Assignment } from "../../model/assignment.js";
import { oneLine } from "../../support/text.js";
import { openDisk } from "../tree/disk.js";
import { type Entry, whyUnreadable } from "../tree/entry.js";
import { type Picked, pick } from "./pick.js";

/** Finds one student's work in a folder, under whatever name and however deep. It gives a submission or a reason. */
export async function readPatiently(folder: string, assignment: Assignment): Promise<Picked> {
  let entry: Entry;
  try {
    entry = openDisk(folder);
  } catch (error) {
    return { doubts: [], reason: oneLine(`${folder} ${whyUnreadable(error)}.`) };
  }
  const handedIn =
    entry.kind === "folder" ? { entry, name: "" } : { entry: { ...entry, path: entry.name }, name: entry.name };
  return pick([handedIn], assignment);
}
