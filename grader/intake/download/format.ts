import type { Evidence, HandIn, LmsDetails } from "../../model/class-download.js";
import type { Flag } from "../../model/flag.js";
import type { HandedIn } from "../pick/gather.js";
import type { TreeNode } from "../tree/node.js";

/** A file or folder of a download, with what its name says about whose it is. A student can have many. */
export interface SubmittedItem extends HandedIn {
  id: string;
  /** The ids that it had before, or would have by itself. */
  formerIds?: string[];
  name?: string;
  late?: boolean;
  /** When it was handed in, written as an attempt's `handedIn` is. */
  time?: string;
  lms?: LmsDetails;
  evidence?: Evidence;
  /** Earlier attempts that the download only lists. */
  listedAttempts?: HandIn[];
  flag?: Flag;
  /** A loose file that only goes with another. */
  isCompanion?: boolean;
  /** For a receipt or typed text: what to say if it turns out to be all that was handed in. */
  whyNoWork?: string;
}

/** How one LMS names the files in its download of a class's work. */
export interface DownloadFormat {
  /** As results.json has it: one word in lower case. */
  platform: string;
  /** As the teacher reads it. */
  title: string;
  /** Files that the LMS adds, and that are nobody's work. */
  ownFiles?: RegExp;
  /** Says whose each file or folder is. It gives none if, taken together, they are not this LMS's after all. */
  identify(nodes: readonly TreeNode[], rosterIds: ReadonlySet<string>): SubmittedItem[] | Promise<SubmittedItem[]>;
}
