import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../support/user-error.js";
import { readInputFile } from "../input-file.js";
import { originsIn } from "../output/manifest.js";
import { OVERRIDES } from "../output/names.js";
import { type OverrideRow, type OverridesFile, readOverrideRows } from "./table.js";

const MOST_MEGABYTES = 2;

/** The overrides of this run. They always end up in the output folder, which is where the next run looks. */
export interface Overrides {
  file?: OverridesFile;
  rows: OverrideRow[];
  /** They come from elsewhere, and differ from those in the folder. */
  needsCopying: boolean;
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

/** The first row that the teacher added to the folder's own file and that `given` lacks. */
function rowAtRisk(folder: string, own: OverridesFile, given: OverrideRow[]): OverrideRow | undefined {
  if (originsIn(folder)(OVERRIDES) === "written") return undefined;
  const keyOf = ({ student, part }: OverrideRow): string => JSON.stringify([student, part]).toLowerCase();
  const keys = new Set(given.map(keyOf));
  return readOverrideRows(own).find((row) => !keys.has(keyOf(row)));
}

/** `given` is the file named by `--overrides`. It replaces the folder's, unless a decision would be lost by that. */
export function chooseOverrides(folder: string, given?: OverridesFile): Overrides {
  const path = join(folder, OVERRIDES);
  const own = existsSync(path) ? readOverridesFile(path) : undefined;
  if (!given || (own && Buffer.compare(own.bytes, given.bytes) === 0)) {
    const notices = given ? [] : strayCopies(folder);
    return { file: own, rows: own ? readOverrideRows(own) : [], needsCopying: false, notices };
  }
  const rows = readOverrideRows(given);
  const atRisk = own && rowAtRisk(folder, own, rows);
  if (atRisk) {
    throw new UserError(
      `Row ${atRisk.row} of ${path} is not in ${given.name}, and would stop counting. Keep all the rows in one of the two files.`,
    );
  }
  const notices = [`${given.name} was copied to ${path}. A later run without --overrides reads that copy.`];
  return { file: given, rows, needsCopying: true, notices };
}

/** For a merge: what the teacher has written in the output folder is newer than what the shards `carried`. */
export function chooseOverridesOver(carried: OverridesFile | undefined, folder: string): Overrides {
  const own = chooseOverrides(folder);
  if (!carried || (own.file && Buffer.compare(own.file.bytes, carried.bytes) === 0)) return own;
  if (!own.file || originsIn(folder)(OVERRIDES) === "written") {
    return { file: carried, rows: readOverrideRows(carried), needsCopying: true, notices: own.notices };
  }
  const notice = `${own.file.name} was used. The shards were graded with other overrides, which do not count here.`;
  return { ...own, notices: [...own.notices, notice] };
}
