export interface ArchiveLimits {
  /** As the archive's own index states them. */
  unpackedBytes: number;
  entries: number;
  /** Entries outside `node_modules` and the like. Only these take memory. */
  keptEntries: number;
}

const MB = 1_000_000;
const GB = 1000 * MB;

export const CLASS_ARCHIVE: ArchiveLimits = { unpackedBytes: 200 * GB, entries: 5_000_000, keptEntries: 500_000 };
export const STUDENT_ARCHIVE: ArchiveLimits = { unpackedBytes: 2 * GB, entries: 200_000, keptEntries: 20_000 };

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
