import { importedFile } from "../../model/submission.js";
import type { Links, Owner } from "../sandbox/protocol.js";

/** Finds more than the real imports, which does no harm: a link is followed only when it is imported. */
const RELATIVE_PATH = /["'](\.{1,2}\/[^"'\n]{1,300})["']/g;

/** Which module each relative import in `file` means: another of its owner's `files`, or a provided one. */
export function linksOf(owner: Owner, file: string, files: Record<string, string>, provided: readonly string[]): Links {
  const entries = [...files[file].matchAll(RELATIVE_PATH)].map(([, specifier]) => {
    const imported = importedFile(specifier, file, files, provided);
    return [specifier, imported && `${imported.isProvided ? "provided" : owner}/${imported.name}`];
  });
  return Object.fromEntries(entries);
}
