import { UserError } from "../../support/user-error.js";

const ELSEWHERE = "Choose another folder with --out.";
const FREE_SOME_SPACE = "Free some space, or choose another folder with --out.";
const IN_USE = "Close any of its files that are open, as in Excel, and run this again.";

const CAUSES: Record<string, string> = {
  ENOSPC: `the disk is full. ${FREE_SOME_SPACE}`,
  EDQUOT: `your share of the disk is full. ${FREE_SOME_SPACE}`,
  EFBIG: `a file would be larger than this disk allows. ${ELSEWHERE}`,
  EROFS: `the disk is read-only. ${ELSEWHERE}`,
  EACCES: `you do not have permission. ${ELSEWHERE}`,
  EPERM: `you do not have permission, or another program is using it. ${IN_USE}`,
  EBUSY: `another program is using it. ${IN_USE}`,
  ENOTDIR: `a file stands where a folder is needed. ${ELSEWHERE}`,
  EEXIST: `a file stands where a folder is needed. ${ELSEWHERE}`,
  ENAMETOOLONG: `its path is too long. ${ELSEWHERE}`,
};

/** The system's refusal to write in `folder`, in plain words. Any other error comes back as it is. */
export function explainDiskError(error: unknown, folder: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const cause = CAUSES[code] ?? `the system answered ${code}. ${ELSEWHERE}`;
  return new UserError(`Cannot write to ${folder}: ${cause} Nothing there was changed.`);
}
