import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { KIT_ROOT } from "../../support/kit.js";
import { remove } from "../../support/remove.js";
import { type Files, writeNewFiles } from "../../support/write-new.js";
import { loadAndProve, requireEmpty, runtimeOf } from "../handout/files.js";
import { packageForChecksAlone } from "../handout/install.js";

const ENTRY = "gradekit/classroom50.js";

/** A handout's runtime and checks, and what starts them. */
function bundleFiles(assignment: Assignment): Files {
  return new Map([
    ["autograder.py", readFileSync(join(KIT_ROOT, "templates/classroom50/autograder.py"))],
    ...packageForChecksAlone(),
    ...[...runtimeOf(assignment, "classroom50")].map(([name, content]) => [`gradekit/${name}`, content] as const),
  ]);
}

/** Writes to a new or empty folder, or over an earlier export, where any other files stay. */
export async function exportBundle(id: string, folder: string): Promise<void> {
  const isEarlierExport = folder !== "" && existsSync(join(folder, ENTRY));
  if (!isEarlierExport) requireEmpty(folder);
  const files = bundleFiles(await loadAndProve(id, {}));
  if (!isEarlierExport) return writeNewFiles(folder, files);
  const unfinished = resolve(folder, `${process.pid}.partial`);
  writeNewFiles(unfinished, files);
  for (const name of readdirSync(unfinished)) {
    remove(join(folder, name));
    renameSync(join(unfinished, name), join(folder, name));
  }
  remove(unfinished);
}
