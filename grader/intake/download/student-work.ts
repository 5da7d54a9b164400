import type { Assignment } from "../../model/assignment.js";
import type { Student, StudentWork } from "../../model/class-download.js";
import { oneLine } from "../../support/text.js";
import type { HandedIn } from "../pick/gather.js";
import { pick } from "../pick/pick.js";
import type { Claim } from "./form.js";

function handedIn({ entry, ownName, attempt, upload, isMain, isShared }: Claim): HandedIn[] {
  return ownName === undefined ? [] : [{ entry, name: ownName, attempt, upload, isMain, isShared }];
}

/** Leaves out what is undefined, so that a student is the same before and after being stored as JSON. */
function defined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}

/** Reads the work of the student whose `claims` these are. */
export async function readStudentWork(claims: readonly Claim[], assignment: Assignment): Promise<StudentWork> {
  const newestFirst = claims.toSorted((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0));
  const [newest] = newestFirst;
  const files = claims.flatMap(handedIn);
  const { submission, gradedFile, late, doubts, reason } = await pick(files, assignment, newest.attempt);
  const graded = claims.find(({ entry }) => `${gradedFile}/`.startsWith(`${entry.path}/`));
  const name = newestFirst.find((claim) => claim.name)?.name;
  const student: Student = defined({
    id: newest.id,
    name: name && oneLine(name),
    late: late ?? claims.some((claim) => claim.late),
    gradedFile,
    doubts: [...new Set([...claims.flatMap(({ doubt }) => (doubt ? [oneLine(doubt)] : [])), ...doubts])],
    lms: graded?.lms ?? newestFirst.find(({ lms }) => lms)?.lms,
  });
  if (submission) return { student, submission };
  const explained = files.length === 0 && newest.ifAlone;
  return { student, reason: explained ? oneLine(`${newest.ifAlone}: see ${newest.entry.path}.`) : reason };
}
