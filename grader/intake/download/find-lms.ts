import { blackboard } from "../../lms/blackboard/download.js";
import { brightspace } from "../../lms/brightspace/download.js";
import { canvas } from "../../lms/canvas/download.js";
import { gradescope } from "../../lms/gradescope/download.js";
import { moodle } from "../../lms/moodle/download.js";
import type { Entry } from "../tree/entry.js";
import { asFolder, holdsCode, isCode, isContainer, isEarlierOutput, withoutClutter } from "./contents.js";
import type { Claim, Form } from "./form.js";
import { childrenIfAny } from "./glance.js";

/** Canvas's names are the least distinctive, and a student's own file name can make any other look like one. */
const FORMS = [moodle, blackboard, brightspace, gradescope, canvas];
export const MAX_WRAPPERS = 4;
/** More folders than this side by side are students, not sections. */
export const MAX_PARTS = 20;

export interface LmsDownload {
  form: Form;
  claims: Claim[];
  /** Everything that was looked at, claimed or not. */
  entries: Entry[];
}

/** In `ann_20261001_0905_game.ts`, a date and a time stand where Canvas has a user's id and a file's. */
function isTimeStamp({ id, upload }: Claim): boolean {
  return upload !== undefined && upload < 240_000 && /^20\d\d[01]\d[0-3]\d$/.test(id);
}

async function atThisLevel(entries: Entry[], rosterIds: ReadonlySet<string>): Promise<LmsDownload | undefined> {
  for (const form of FORMS) {
    if (!entries.some(form.matches)) continue;
    const claims = await form.claims(entries, rosterIds);
    if (claims.every(isTimeStamp)) continue;
    const claimed = new Set(claims.map(({ entry }) => entry));
    const others = entries.filter((entry) => !claimed.has(entry) && (isContainer(entry) || isCode(entry)));
    const outnumbered =
      others.length >= claims.length && others.filter((other) => holdsCode(other)).length >= claims.length;
    if (!outnumbered) return { form, claims, entries };
  }
  return undefined;
}

export function hasSeveralStudents({ claims }: LmsDownload): boolean {
  return claims.some(({ id }) => id !== claims[0].id);
}

/**
 * Finds an LMS's download among `entries`, or inside the folders and archives that wrap it. It may come in several
 * parts, such as one for each section. Nothing is found where taking it would leave out other folders of work.
 */
export async function findLms(
  entries: Entry[],
  rosterIds: ReadonlySet<string>,
  depth: number = 0,
): Promise<LmsDownload | undefined> {
  const here = await atThisLevel(entries, rosterIds);
  const containers = entries.filter(isContainer);
  if (here || depth === MAX_WRAPPERS || containers.length > MAX_PARTS) return here;
  if (entries.filter(isCode).length > 1) return undefined;
  const parts: LmsDownload[] = [];
  const beside = entries.filter((entry) => !isContainer(entry));
  for (const container of containers.filter((entry) => !isEarlierOutput(entry))) {
    const part = await findLms(withoutClutter(childrenIfAny(await asFolder(container))), rosterIds, depth + 1);
    if (part) parts.push(part);
    else if (holdsCode(container)) return undefined;
    else beside.push(container);
  }
  const [first] = parts;
  if (!first || parts.some(({ form }) => form !== first.form)) return undefined;
  // A folder for each student stays one, even if the files in it still have the names that an LMS gave them.
  if (parts.length > 1 && !parts.some(hasSeveralStudents)) return undefined;
  return {
    form: first.form,
    claims: parts.flatMap(({ claims }) => claims),
    entries: [...beside, ...parts.flatMap((part) => part.entries)],
  };
}
