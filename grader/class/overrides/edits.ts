import { dirname } from "node:path";
import { UserError } from "../../support/user-error.js";
import { readManifest, sha256 } from "../output/manifest.js";
import { OVERRIDES } from "../output/names.js";
import { type OverrideRow, type OverridesFile, readOverrideRows } from "./table.js";

function rowLike(row: OverrideRow, rows: readonly OverrideRow[]): OverrideRow | undefined {
  const keyOf = ({ student, part }: OverrideRow): string => JSON.stringify([student, part]).toLowerCase();
  return rows.find((other) => keyOf(other) === keyOf(row));
}

/** A spreadsheet may save 7.5 as 7,50. */
function markKey({ mark }: OverrideRow): string {
  return mark.toLowerCase().replace(/\d*[.,]?\d+/, (number) => String(Number(number.replace(",", "."))));
}

/** Only beside the very file that was copied can a row deleted from the copy be told from a new one. */
function wasCopiedFrom(given: OverridesFile, own: OverridesFile): boolean {
  return readManifest(dirname(own.name)).some(({ path, hash }) => path === OVERRIDES && hash === sha256(given.bytes));
}

/** Stops the run if putting `given` in its place would undo what the teacher did to the output folder's `own` file. */
export function refuseToUndoEdits(own: OverridesFile, given: OverridesFile): void {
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
