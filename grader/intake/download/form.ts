import type { LmsDetails, Platform } from "../../model/class-download.js";
import type { HandedIn } from "../pick/gather.js";
import type { Entry } from "../tree/entry.js";

/** What the name of one file or folder says about whose it is. A student can have many. */
export interface Claim extends Partial<Pick<HandedIn, "attempt" | "upload" | "isMain" | "isShared">> {
  entry: Entry;
  id: string;
  /** The student's own name for it: empty for their folder, and absent if it is not work, such as a receipt. */
  ownName?: string;
  name?: string;
  late?: boolean;
  lms?: LmsDetails;
  doubt?: string;
  /** What to say if it turns out to be all that was handed in. */
  ifAlone?: string;
}

/** One system's way of laying out a class. */
export interface Form {
  platform: Platform;
  title: string;
  /** Whether the entry is named in this system's way. */
  matches(entry: Entry): boolean;
  /** Files that the system adds, and that are nobody's work. */
  ownFiles?: RegExp;
  /** Nothing if, taken together, the entries are not this system's after all. */
  claims(entries: readonly Entry[], rosterIds: ReadonlySet<string>): Claim[] | Promise<Claim[]>;
}
