import { statSync } from "node:fs";
import { join } from "node:path";
import { MARKING, markingFilesIn } from "../class/marking/files.js";
import { readManifest } from "../class/output/manifest.js";
import { STORED_CLASS, TEACHERS_FILES } from "../class/output/names.js";

/** By path: something that changes whenever the file does. */
export type Stamps = Map<string, string>;

export function stampOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeNs}`;
}

/** Of the overrides, the policy and the marking. */
export function decisionStamps(folder: string): Stamps {
  const paths = [...TEACHERS_FILES.map((name) => join(folder, name)), ...markingFilesIn(join(folder, MARKING))];
  return new Map(paths.map((path) => [path, stampOf(path)]));
}

/** The stored class is written again with the outputs, so only its hash tells a regrade. */
export function classStamp(folder: string): string | undefined {
  return readManifest(folder).find(({ path }) => path === STORED_CLASS)?.hash;
}
