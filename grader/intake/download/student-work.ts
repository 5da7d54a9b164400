import type { Assignment } from "../../model/assignment.js";
import type { Attempt, Student, StudentWork } from "../../model/class-download.js";
import { oneLine } from "../../support/text.js";
import type { Candidate } from "../pick/candidates.js";
import { lateAmong, pick } from "../pick/pick.js";
import type { SubmittedItem } from "./format.js";

/** Leaves out what is undefined, so that a student is the same before and after being stored as JSON. */
function defined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}

function itemHolding(path: string | undefined, items: readonly SubmittedItem[]): SubmittedItem | undefined {
  return items.find(({ node }) => `${path}/`.startsWith(`${node.path}/`));
}

function isLate(attempt: number | undefined, items: readonly SubmittedItem[]): boolean {
  return items.some((item) => item.late && item.attempt === attempt);
}

function attemptOf({ submission, file, imports }: Candidate, items: readonly SubmittedItem[]): Attempt[] {
  if (!submission) return [];
  const item = itemHolding(file.node.path, items);
  const late = lateAmong([file, ...imports]) ?? isLate(item?.attempt, items);
  const times = [file, ...imports].flatMap(
    (one) => itemHolding(one.node.path, items)?.time ?? one.attemptFolder?.time ?? [],
  );
  const handedIn = times.sort().at(-1);
  return [defined({ submission, gradedFile: file.node.path, late, handedIn })];
}

/** Reads one student's work from all the items that are theirs. */
export async function readStudentWork(items: SubmittedItem[], assignment: Assignment): Promise<StudentWork> {
  const newestFirst = items.toSorted((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0));
  const [newest] = newestFirst;
  const { submission, gradedFile, late, doubts, reason, bestOfEach } = await pick(items, assignment, newest.attempt);
  const name = newestFirst.find((item) => item.name)?.name;
  const student: Student = defined({
    id: newest.id,
    name: name && oneLine(name),
    late: late ?? isLate(newest.attempt, items),
    gradedFile,
    doubts: [...new Set([...items.flatMap(({ doubt }) => (doubt ? [oneLine(doubt)] : [])), ...doubts])],
    lms: itemHolding(gradedFile, items)?.lms ?? newestFirst.find(({ lms }) => lms)?.lms,
  });
  const attempts = bestOfEach.flatMap((best) => attemptOf(best, items));
  if (submission) return { student, submission, attempts };
  const explained = items.every(({ ownName }) => ownName === undefined) && newest.whyNoWork;
  return { student, reason: explained ? oneLine(`${explained}: see ${newest.node.path}.`) : reason, attempts };
}
