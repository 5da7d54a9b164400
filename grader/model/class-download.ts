import type { Submission } from "./submission.js";

/** Where the work came from: an LMS, by its `platform`, or else `git`, `folders` or `files`. */
export type Platform = string;

/** Everything that was handed in. */
export interface ClassDownload {
  platform: Platform;
  /** Each id once, in an order that depends on the ids alone. */
  students: StudentWork[];
  /** What the teacher should know about the download as a whole, such as files that belong to nobody. */
  warnings: string[];
}

/** Who handed something in. It is plain JSON and is stored with the results, so that shards can be joined later. */
export interface Student {
  id: string;
  name?: string;
  late: boolean;
  /** The graded file, by its path in the download. */
  gradedFile?: string;
  /** For a git clone, the commit that was checked out. */
  commit?: string;
  /** Reasons for a human to look, each a whole sentence. */
  doubts: string[];
  /** What the LMS needs in order to match this work to a roster row and to take feedback back. */
  lms?: LmsDetails;
}

export interface LmsDetails {
  /** The name in the download of this student's file or folder, by which the LMS knows whose their feedback is. */
  returnAs?: string;
  userName?: string;
  /** The name of the group, where the work is a group's. */
  group?: string;
  /** The names of a group's members, where the download gives them. */
  members?: string[];
}

export interface StudentWork {
  student: Student;
  submission?: Submission;
  /** Why there is no `submission`. */
  reason?: string;
  /** Each attempt that has code to grade, newest first. A shard from an earlier release has no such list. */
  attempts?: Attempt[];
}

export interface Attempt {
  submission: Submission;
  gradedFile: string;
  late: boolean;
  /** In ISO 8601, as far as the download tells: `2026-10-01`, `2026-10-01T14:07:00`, or with a `Z` where it is in UTC. */
  handedIn?: string;
  /** Where the time is that of a commit. */
  commit?: string;
}
