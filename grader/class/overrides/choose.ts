import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readInputFile } from "../../support/input-file.js";
import { realPath } from "../output/check-folder.js";
import { originsIn } from "../output/manifest.js";
import { OVERRIDES, OWN_OVERRIDES } from "../output/names.js";
import { refuseToUndoEdits } from "./edits.js";
import { type OverrideRow, type OverridesFile, readOverrideRows } from "./table.js";

const MOST_MEGABYTES = 2;

/** The overrides of this run. They always end up in the output folder, which is where the next run looks. */
export interface Overrides {
  file?: OverridesFile;
  rows: OverrideRow[];
  /** They come from elsewhere, and take the place of those in the folder. */
  needsCopying: boolean;
  /** They were named to this merge or an earlier one, and so outweigh those of the shards. */
  outweighShards?: boolean;
  notices: string[];
}

export function readOverridesFile(path: string): OverridesFile {
  return { name: path, bytes: readInputFile(path, "overrides file", MOST_MEGABYTES) };
}

/** A spreadsheet's Save As, or Notepad, may have put the teacher's rows where nothing reads them. */
function strayCopies(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /^overrides\.(xlsx?|ods|numbers|txt|csv\.\w+)$/i.test(name))
    .map((name) => `${join(folder, name)} is not read. Overrides count only when saved as CSV, in ${OVERRIDES}.`);
}

function isUnedited(folder: string): boolean {
  return originsIn(folder)(OVERRIDES) === "written";
}

function areAlike(one: OverridesFile, other: OverridesFile): boolean {
  return Buffer.compare(one.bytes, other.bytes) === 0;
}

/** `given` is the file named by `--overrides`. It replaces the folder's, unless a decision would be lost by that. */
export function chooseOverrides(folder: string, given?: OverridesFile): Overrides {
  const path = join(folder, OVERRIDES);
  const own = existsSync(path) ? readOverridesFile(path) : undefined;
  // An edited file is replaced even by its like, so that it counts as a mere copy again.
  if (!given || realPath(given.name) === realPath(path) || (own && areAlike(own, given) && isUnedited(folder))) {
    const notices = given ? [] : strayCopies(folder);
    return { file: own, rows: own ? readOverrideRows(own) : [], needsCopying: false, notices };
  }
  const rows = readOverrideRows(given);
  if (own && !isUnedited(folder)) refuseToUndoEdits(own, given);
  const notices = [`${given.name} was copied to ${path}. A later run without --overrides reads that copy.`];
  return { file: given, rows, needsCopying: true, notices };
}

/** For a merge: what the teacher has named, or written in the output folder, is newer than what the shards `carried`. */
export function chooseOverridesOver(
  carried: OverridesFile | undefined,
  folder: string,
  given?: OverridesFile,
): Overrides {
  if (given) return { ...chooseOverrides(folder, given), outweighShards: true };
  const path = join(folder, OVERRIDES);
  const outweighShards = existsSync(path) && existsSync(join(folder, OWN_OVERRIDES));
  const own = { ...chooseOverrides(folder), outweighShards };
  if (!carried || (own.file && areAlike(own.file, carried))) return own;
  if (own.file && (outweighShards || !isUnedited(folder))) {
    const notice = `${path} was used. The shards were graded with other overrides, which count only if you delete it.`;
    return { ...own, notices: [...own.notices, notice] };
  }
  const replaced = own.rows.length > 0 ? [`${path} was replaced by the overrides that the shards carry.`] : [];
  return { file: carried, rows: readOverrideRows(carried), needsCopying: true, notices: [...own.notices, ...replaced] };
}
