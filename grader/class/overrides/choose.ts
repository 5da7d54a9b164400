import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../support/user-error.js";
import { realPath } from "../output/check-folder.js";
import { readManifest, sha256 } from "../output/manifest.js";
import { OVERRIDES, OWN_OVERRIDES } from "../output/names.js";
import { areAlike, isUnedited, readTeachersFile, type TeachersFile } from "../output/teachers-file.js";
import { type OverrideRow, readOverrideRows } from "./table.js";

function rowLike(row: OverrideRow, rows: readonly OverrideRow[]): OverrideRow | undefined {
  const keyOf = ({ student, part }: OverrideRow): string => JSON.stringify([student, part]).toLowerCase();
  return rows.find((other) => keyOf(other) === keyOf(row));
}

/** A spreadsheet may save 7.5 as 7,50. */
function markKey({ mark }: OverrideRow): string {
  return mark.toLowerCase().replace(/\d*[.,]?\d+/, (number) => String(Number(number.replace(",", "."))));
}

/** Only beside the very file that was copied can a row deleted from the copy be told from a new one. */
function wasCopiedFrom(given: TeachersFile, own: TeachersFile): boolean {
  return readManifest(dirname(own.name)).some(({ path, hash }) => path === OVERRIDES && hash === sha256(given.bytes));
}

/** Stops the run if putting `given` in its place would undo what the teacher did to the output folder's `own` file. */
function refuseToUndoEdits(own: TeachersFile, given: TeachersFile): void {
  const [ownRows, givenRows] = [own, given].map(readOverrideRows);
  const advice = `Make the two files agree, or delete ${own.name}.`;
  for (const row of ownRows) {
    const other = rowLike(row, givenRows);
    const where = `Row ${row.row} of ${own.name}`;
    if (!other) throw new UserError(`${where} is not in ${given.name}, and would stop counting. ${advice}`);
    if (markKey(other) !== markKey(row) || other.reason !== row.reason) {
      throw new UserError(`${where} has another mark or reason than row ${other.row} of ${given.name}. ${advice}`);
    }
  }
  const deleted = wasCopiedFrom(given, own) && givenRows.find((row) => !rowLike(row, ownRows));
  if (deleted) {
    throw new UserError(
      `Row ${deleted.row} of ${given.name} was deleted from ${own.name}, and would count again. ${advice}`,
    );
  }
}

/** The overrides of this run. They always end up in the output folder, which is where the next run looks. */
export interface Overrides {
  file?: TeachersFile;
  rows: OverrideRow[];
  /** They come from elsewhere, and take the place of those in the folder. */
  needsCopying: boolean;
  /** They were named to this merge or an earlier one, and so outweigh those of the shards. */
  outweighShards?: boolean;
  notices: string[];
}

export function readOverridesFile(path: string): TeachersFile {
  return readTeachersFile(path, "overrides file");
}

/** A spreadsheet's Save As, or Notepad, may have put the teacher's rows where nothing reads them. */
function strayCopies(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /^overrides\.(xlsx?|ods|numbers|txt|csv\.\w+)$/i.test(name))
    .map((name) => `${join(folder, name)} is not read. Overrides count only when saved as CSV, in ${OVERRIDES}.`);
}

/** `given` is the file named by `--overrides`. It replaces the folder's, unless a decision would be lost by that. */
export function chooseOverrides(folder: string, given?: TeachersFile): Overrides {
  const path = join(folder, OVERRIDES);
  const own = existsSync(path) ? readOverridesFile(path) : undefined;
  // An edited file is replaced even by its like, so that it counts as a mere copy again.
  if (
    !given ||
    realPath(given.name) === realPath(path) ||
    (own && areAlike(own, given) && isUnedited(folder, OVERRIDES))
  ) {
    const notices = given ? [] : strayCopies(folder);
    return { file: own, rows: own ? readOverrideRows(own) : [], needsCopying: false, notices };
  }
  const rows = readOverrideRows(given);
  if (own && !isUnedited(folder, OVERRIDES)) refuseToUndoEdits(own, given);
  const notices = [`${given.name} was copied to ${path}. A later run without --overrides reads that copy.`];
  return { file: given, rows, needsCopying: true, notices };
}

/** For a merge: what the teacher has named, or written in the output folder, is newer than what the shards `carried`. */
export function chooseOverridesOver(
  carried: TeachersFile | undefined,
  folder: string,
  given?: TeachersFile,
): Overrides {
  if (given) return { ...chooseOverrides(folder, given), outweighShards: true };
  const path = join(folder, OVERRIDES);
  const outweighShards = existsSync(path) && existsSync(join(folder, OWN_OVERRIDES));
  const own = { ...chooseOverrides(folder), outweighShards };
  if (!carried || (own.file && areAlike(own.file, carried))) return own;
  if (own.file && (outweighShards || !isUnedited(folder, OVERRIDES))) {
    const notice = `${path} was used. The shards were graded with other overrides, which count only if you delete it.`;
    return { ...own, notices: [...own.notices, notice] };
  }
  const replaced = own.rows.length > 0 ? [`${path} was replaced by the overrides that the shards carry.`] : [];
  return { file: carried, rows: readOverrideRows(carried), needsCopying: true, notices: [...own.notices, ...replaced] };
}
