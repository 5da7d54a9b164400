import { statSync } from "node:fs";

/** Something that changes whenever the file is saved, made or deleted. */
export function fileStamp(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeNs}`;
}
