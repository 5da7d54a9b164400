import { posix } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import type { Platform } from "../../model/class-download.js";
import { someOf } from "../../support/text.js";
import { attemptsAmong } from "../pick/attempts/series.js";
import type { Entry } from "../tree/entry.js";
import { asFolder, holdsCode, isEarlierOutput } from "./contents.js";
import { findLms, hasSeveralStudents, MAX_PARTS } from "./find-lms.js";
import type { Claim } from "./form.js";
import { childrenIfAny } from "./glance.js";
import { plainClaims } from "./plain.js";
import { unwrap } from "./unwrap.js";
import { joinVersions } from "./versions.js";

/** Rosters, settings and notes, which lie beside many a class. */
const NEVER_WORK = /^\.|^readme\b|\.(?:csv|tsv|xlsx?|json|ya?ml)$/i;

export interface Recognised {
  /** A folder of folders may still turn out to be clones. */
  platform: Platform;
  claims: Claim[];
  warnings: string[];
}

function strayWarnings(entries: readonly Entry[], claims: readonly Claim[], ownFiles?: RegExp): string[] {
  const claimed = new Set(claims.map(({ entry }) => entry));
  const isExpected = (entry: Entry): boolean =>
    (NEVER_WORK.test(entry.name) && !holdsCode(entry) && entry.kind !== "unusable") ||
    (ownFiles?.test(entry.name) ?? false);
  const strays = entries.filter((entry) => !claimed.has(entry) && !isExpected(entry) && !isEarlierOutput(entry));
  if (strays.length === 0) return [];
  return [`Not taken for a student's work, and so not graded: ${someOf(strays.map(({ path }) => path))}.`];
}

async function misplacedDownloads(claims: readonly Claim[], rosterIds: ReadonlySet<string>): Promise<string[]> {
  const warnings: string[] = [];
  for (const { entry } of claims.length > MAX_PARTS ? [] : claims) {
    const lms = await findLms([entry], rosterIds);
    if (!lms || !hasSeveralStudents(lms)) continue;
    warnings.push(
      `${entry.path} looks like a whole ${lms.form.title} download, but lies beside other work and was taken for one student's. To grade that class, name it alone.`,
    );
  }
  return warnings;
}

/** With no other student to compare, a folder of attempts looks just like a folder of numbered students. */
async function loneSeries(claims: readonly Claim[]): Promise<string[]> {
  const attempts = claims.length === 1 ? [...attemptsAmong(childrenIfAny(await asFolder(claims[0].entry))).keys()] : [];
  if (attempts.length < 2) return [];
  return [
    `${someOf(attempts.map(({ name }) => name))} were taken for one student's attempts. If they are different students, name ${claims[0].entry.path} itself.`,
  ];
}

/** Works out what kind of download the entries at its top are, and whose each is. */
export async function recognise(
  top: Entry[],
  assignment: Assignment,
  rosterIds: ReadonlySet<string>,
  archiveName?: string,
): Promise<Recognised> {
  const lms = await findLms(top, rosterIds);
  if (lms) {
    const { form, claims, entries } = lms;
    const places = [...new Set(claims.map(({ entry }) => posix.dirname(entry.path)))];
    const joined =
      places.length > 1 ? [`These ${form.title} downloads were read as one class: ${someOf(places)}.`] : [];
    return { platform: form.platform, claims, warnings: [...joined, ...strayWarnings(entries, claims, form.ownFiles)] };
  }
  const entries = await unwrap(top, assignment, archiveName);
  const plain = (await plainClaims(entries, assignment)).filter(({ entry }) => !isEarlierOutput(entry));
  const claims = joinVersions(plain, assignment, rosterIds);
  const folders = claims.filter(({ entry }) => entry.kind === "folder").length;
  return {
    platform: folders * 2 >= claims.length ? "folders" : "files",
    claims,
    warnings: [
      ...(await misplacedDownloads(claims, rosterIds)),
      ...(await loneSeries(claims)),
      ...strayWarnings(entries, claims),
    ],
  };
}
