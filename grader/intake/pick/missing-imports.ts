import { importedFile, type Submission } from "../../model/submission.js";
import { RELATIVE_IMPORT } from "../collect.js";
import { contentOf } from "./content.js";

/** It is gone before the code runs, so its file is not needed. */
const TYPE_IMPORT = /\b(?:import|export) type\s*\{[^{}]*\}\s*from/g;

/** The imports, as they are written, of files of the student's own that are not there. */
export function missingImports({ files }: Submission, provided: readonly string[]): string[] {
  const missing = Object.entries(files).flatMap(([path, source]) => {
    const code = contentOf(source).lines.join("\n").replace(TYPE_IMPORT, "");
    return [...code.matchAll(RELATIVE_IMPORT)]
      .map(([, specifier]) => specifier)
      .filter((specifier) => !importedFile(specifier, path, files, provided));
  });
  return [...new Set(missing)];
}
