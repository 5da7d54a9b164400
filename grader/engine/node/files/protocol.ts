/** Where a student's code believes that it runs. */
export const WORKING_FOLDER = "/home/student";

/** A path, or the number of an open file. */
export type Target = string | number;

export interface Facts {
  size: number;
  isFolder: boolean;
}

/** The code of an error that a program never sees, because it is stopped. */
export const DISK_FULL = "ENOSPC";
