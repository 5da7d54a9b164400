/** What lies in a folder that is never searched, such as `node_modules` or `.venv`, counts towards none of these. */
export interface ArchiveLimits {
  /** As the archive's own index states them. */
  unpackedBytes: number;
  entries: number;
  /** How much of each hidden folder is listed. At the top of a class, one may be a student's after all. */
  entriesOfHidden: number;
}

const MB = 1_000_000;
const GB = 1000 * MB;

export const CLASS_ARCHIVE: ArchiveLimits = { unpackedBytes: 200 * GB, entries: 500_000, entriesOfHidden: 200 };
export const STUDENT_ARCHIVE: ArchiveLimits = { unpackedBytes: 2 * GB, entries: 20_000, entriesOfHidden: 0 };

/** An archive inside an archive has to be held in memory. One student's archives share this allowance. */
export const MAX_INNER_ARCHIVE_BYTES: number = 300 * MB;
export const MAX_ARCHIVES_PER_STUDENT = 20;
export const MAX_ARCHIVE_NESTING = 3;
export const MAX_ENTRIES_PER_STUDENT = 20_000;
export const MAX_FOLDER_DEPTH = 40;
export const MAX_NAME_LENGTH = 1000;

export function inBytes(bytes: number): string {
  return bytes >= GB ? `${bytes / GB} GB` : `${bytes / MB} MB`;
}
