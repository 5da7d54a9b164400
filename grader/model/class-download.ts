import type { Flag } from "./flag.js";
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
  /** Other ids that the download shows to be this student's, such as `ann_v1` for `ann`. */
  formerIds?: string[];
  name?: string;
  /** For one member of a group who has a mark of their own: the id of the group's work. */
  memberOf?: string;
  late: boolean;
  /** The graded file, by its path in the download. */
  gradedFile?: string;
  /** For a git clone, the commit that was checked out. */
  commit?: string;
  flags: Flag[];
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
  /** Earlier attempts that the download lists, and whose code it does not hold. */
  absentAttempts?: HandIn[];
  evidence?: Evidence;
}

/** What a download tells of whose work it is, besides the id. */
export interface Evidence {
  /** The LMS's own numbers for the files, which stay when it names their student otherwise. */
  uploads?: string[];
  /** By kind, such as `email`: one value for each person who handed the work in. */
  people?: Record<string, string[]>;
}

/** When something was handed in. */
export interface HandIn {
  /** The download calls it late. */
  late: boolean;
  /** In ISO 8601, as far as the download tells: `2026-10-01`, `2026-10-01T14:07:00`, or with a `Z` where it is in UTC. */
  handedIn?: string;
  /** Where the time is that of a commit. */
  commit?: string;
  /** Present where the work may be older than `handedIn`, or has no time although it should have one. */
  timeInDoubt?: {
    /** A whole sentence. */
    why: string;
    /** It is no older than this. */
    earliest?: string;
  };
}

export interface Attempt extends HandIn {
  submission: Submission;
  gradedFile: string;
  /** It has no logic of its own, or is a clone's first commit. If it earns nothing either, it is some version of the starter. */
  mayBeStarter?: true;
}

/** The id of the work that a student's mark is for. */
export function workIdOf({ id, memberOf }: Pick<Student, "id" | "memberOf">): string {
  return memberOf ?? id;
}
