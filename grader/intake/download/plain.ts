import type { Assignment } from "../../model/assignment.js";
import { contentOf, fingerprint, hasStatements } from "../pick/content.js";
import { anySourceName, isOtherArchiveName, isZipName, seemsAuxiliary } from "../pick/file-name.js";
import { returnedFolder } from "../pick/returned.js";
import type { Entry } from "../tree/entry.js";
import type { Claim } from "./form.js";
import { textIfAny } from "./glance.js";

/** Not TypeScript, but what a student who hands in the wrong thing hands in. */
const WRONG_KIND = /\.(?:java|py|pdf|docx?|odt|rtf|pages|png|jpe?g|heic)$/i;

/** How many of the graded functions a loose file declares. */
export async function functionsIn(entry: Entry, assignment: Assignment): Promise<number> {
  const source = anySourceName(entry.name);
  if (!source) return 0;
  const content = contentOf((await textIfAny(entry)) ?? "");
  if (seemsAuxiliary(source) && !hasStatements(content)) return 0;
  return assignment.graded.filter((name) => content.declared.has(name.toLowerCase())).length;
}

async function isTheStarter(entry: Entry, assignment: Assignment): Promise<boolean> {
  if (assignment.files[entry.name]?.role !== "student") return false;
  return (
    fingerprint(contentOf((await textIfAny(entry)) ?? "")) === fingerprint(contentOf(assignment.files[entry.name].text))
  );
}

function folderClaim(entry: Entry): Claim {
  const isLink = entry.kind === "folder" && entry.isLink;
  const claim = { entry, id: entry.name, ownName: "", isShared: true };
  if (isLink) return { ...claim, doubt: "This folder is a link to another folder." };
  // It cannot be left out: `marked` may be Mark Ed's user name.
  return returnedFolder(entry.name)
    ? { ...claim, doubt: "This folder may hold a teacher's feedback, and not a student's work." }
    : claim;
}

async function fileClaim(entry: Entry, assignment: Assignment, amongFiles: boolean): Promise<Claim | undefined> {
  const source = anySourceName(entry.name);
  const id = source?.stem ?? entry.name.replace(/(?:\.tar)?\.[^.]*$/i, "");
  const claim = { entry, id: id || entry.name, ownName: entry.name };
  if (isZipName(entry.name) || isOtherArchiveName(entry.name) || entry.kind === "unusable") return claim;
  if (!source) return amongFiles && WRONG_KIND.test(entry.name) ? claim : undefined;
  if (await isTheStarter(entry, assignment)) return undefined;
  const isCode = source.language === "typescript";
  const goesWithoutSaying =
    amongFiles && isCode && !seemsAuxiliary(source) && assignment.files[entry.name]?.role !== "provided";
  if (!goesWithoutSaying && (await functionsIn(entry, assignment)) === 0) return undefined;
  // The name says whose it is, and so cannot say what it is.
  return { ...claim, isMain: isCode };
}

/** A class laid out by hand: a folder, an archive or a file for each student, named after them. */
export async function plainClaims(entries: readonly Entry[], assignment: Assignment): Promise<Claim[]> {
  const visible = entries.filter(({ name }) => !name.startsWith(".") && returnedFolder(name) !== "surely");
  const folders = visible.filter(({ kind }) => kind === "folder");
  const files = visible.filter(({ kind }) => kind !== "folder");
  const amongFiles = files.filter(({ name }) => /\.(?:ts|zip)$/i.test(name)).length > folders.length;
  const claims = folders.map(folderClaim);
  for (const file of files) {
    const claim = await fileClaim(file, assignment, amongFiles || folders.length === 0);
    if (claim) claims.push(claim);
  }
  return claims;
}
