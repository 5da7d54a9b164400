import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesWithRole } from "../../../model/assignment.js";
import { decodeSource } from "../../../support/decode.js";
import { UserError } from "../../../support/user-error.js";
import { RUNTIME_FOLDER } from "../project.js";
import { fingerprint, type Written } from "./record.js";

/** What a handout that is already out says of itself. */
export interface EarlierHandout {
  id: string;
  /** Its compiled specs. */
  checks: string;
  /** The files that the student writes, as they were at first. */
  starters: Record<string, string>;
  written: Written;
}

/** The first release kept no record. It wrote these, but whether they were changed since cannot be told. */
const UNRECORDED = [
  ".github/workflows/feedback.yml",
  ".gitignore",
  ".npmrc",
  ".vscode/launch.json",
  ".vscode/settings.json",
  "README.md",
  "package-lock.json",
  "package.json",
  "tsconfig.json",
];

/** The folder may be a student's, and a link in it could lead to any file of the teacher's. */
export function pathWithin(folder: string, path: string): string {
  let reached = folder;
  for (const name of path.split("/")) {
    reached = join(reached, name);
    if (lstatSync(reached, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new UserError(`${reached} is a link, so nothing was updated. Put a copy in its place.`);
  }
  return reached;
}

export function readEarlier(folder: string): EarlierHandout {
  const [about, checks] = ["assignment.json", "checks.cjs"].map((name) =>
    pathWithin(folder, `${RUNTIME_FOLDER}/${name}`),
  );
  if (folder === "" || !existsSync(about))
    throw new UserError(
      `"${folder}" is not a handout: it has no ${RUNTIME_FOLDER}/assignment.json. For a new one, use --out.`,
    );
  const code = existsSync(checks) ? readFileSync(checks, "utf8") : "";
  try {
    const said = JSON.parse(decodeSource(readFileSync(about)));
    // `fileName`, `starter` and `provided` are the first release's fields.
    const starters = said.files ? filesWithRole(said, "student", "tests") : { [said.fileName]: said.starter };
    const given: Record<string, string> = said.files ? filesWithRole(said, "provided", "data") : said.provided;
    const written = said.written ?? {
      ...Object.fromEntries(UNRECORDED.map((path) => [path, "unknown"])),
      ...Object.fromEntries(Object.entries(given).map(([path, text]) => [path, fingerprint(text)])),
    };
    return { id: said.id.toString(), checks: code, starters, written };
  } catch {
    throw new UserError(`${about} is damaged, so nothing was updated. Restore it from the handout that was given out.`);
  }
}
