import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { builtFile, KIT_ROOT, kitManifest } from "../../support/kit.js";
import { remove } from "../../support/remove.js";
import { asJson } from "../../support/text.js";
import { type Files, writeNewFiles } from "../../support/write-new.js";
import { loadAndProve, requireEmpty, runtimeOf } from "../handout/files.js";
import { installForChecksAlone, lockFile } from "../handout/install.js";

const NAME = "gradekit-autograder";
const ENTRY = "gradekit/classroom50.js";

/** A handout's runtime and checks, and what starts them. */
export function bundleFiles(assignment: Assignment): Files {
  const install = installForChecksAlone();
  const { dependencies } = install;
  return new Map([
    ["autograder.py", readFileSync(join(KIT_ROOT, "templates/classroom50/autograder.py"))],
    [
      "package.json",
      asJson({ name: NAME, private: true, type: "module", engines: kitManifest().engines, dependencies }),
    ],
    ["package-lock.json", asJson(lockFile(NAME, install))],
    [ENTRY, readFileSync(builtFile("targets/classroom50/run.bundle.js"))],
    ...[...runtimeOf(assignment)].map(([name, content]) => [`gradekit/${name}`, content] as const),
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
