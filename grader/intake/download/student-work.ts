import type { Assignment } from "../../model/assignment.js";
import type { Attempt, Evidence, HandIn, Student, StudentWork } from "../../model/class-download.js";
import { oneLine } from "../../support/text.js";
import type { Candidate } from "../pick/candidates.js";
import type { Gathered } from "../pick/gather.js";
import { lateAmong, pick } from "../pick/pick.js";
import { holdsWork } from "../pick/rank.js";
import type { SubmittedItem } from "./format.js";

/** Leaves out what is undefined or an empty list, so that a student is the same before and after being stored as JSON. */
function defined<Value extends object>(value: Value): Value {
  const isGiven = (field: unknown): boolean => (Array.isArray(field) ? field.length > 0 : field !== undefined);
  return Object.fromEntries(Object.entries(value).filter(([, field]) => isGiven(field))) as Value;
}

function itemHolding(path: string | undefined, items: readonly SubmittedItem[]): SubmittedItem | undefined {
  return items.find(({ node }) => `${path}/`.startsWith(`${node.path}/`));
}

function isLate(attempt: number | undefined, items: readonly SubmittedItem[]): boolean {
  return items.some((item) => item.late && item.attempt === attempt);
}

function attemptOf(candidate: Candidate, items: readonly SubmittedItem[]): Attempt[] {
  const { submission, file, imports } = candidate;
  if (!submission) return [];
  const item = itemHolding(file.node.path, items);
  const late = lateAmong([file, ...imports]) ?? isLate(item?.attempt, items);
  const times = [file, ...imports].flatMap(
    (one) => itemHolding(one.node.path, items)?.time ?? one.attemptFolder?.time ?? [],
  );
  const handedIn = times.sort().at(-1);
  return [
    defined({
      submission,
      gradedFile: file.node.path,
      late,
      handedIn,
      mayBeStarter: !holdsWork(candidate) || undefined,
    }),
  ];
}

/** The earlier attempts that cannot be graded as they were: a receipt alone, an empty folder, or files that cannot be read. */
function absentAttempts(items: readonly SubmittedItem[], bestOfEach: Candidate[], gathered: Gathered): HandIn[] {
  const all = new Map<number, { late?: boolean; time?: string }>([
    ...items.map((item) => [item.attempt ?? 0, item] as const),
    ...gathered.attemptFolders,
  ]);
  const newest = Math.max(...bestOfEach.flatMap(({ file, imports }) => [file, ...imports].map((one) => one.attempt)));
  const isAbsent = (attempt: number): boolean => {
    const best = bestOfEach.find(({ file }) => file.attempt === attempt);
    // Where only a helper file was handed in again, the code as it was before that is no attempt by itself.
    if (best) return !best.submission || best.imports.some((file) => file.attempt > attempt);
    const isOfIt = (one: { attempt: number }): boolean => one.attempt === attempt;
    return gathered.obstacles.some(isOfIt) || !gathered.files.some(isOfIt);
  };
  const found = [...all].flatMap(([attempt, { late = false, time }]) =>
    attempt < newest && isAbsent(attempt) ? defined({ late, handedIn: time }) : [],
  );
  return [...found, ...items.flatMap(({ listedAttempts = [] }) => listedAttempts)];
}

function evidenceIn(items: readonly SubmittedItem[]): Evidence | undefined {
  const uploads = items.flatMap(({ upload }) => (upload === undefined ? [] : String(upload)));
  const evidence = defined({ uploads, ...items.find((item) => item.evidence)?.evidence });
  return Object.keys(evidence).length > 0 ? evidence : undefined;
}

/** Reads one student's work from all the items that are theirs. */
export async function readStudentWork(items: SubmittedItem[], assignment: Assignment): Promise<StudentWork> {
  const newestFirst = items.toSorted((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0));
  const [newest] = newestFirst;
  const picked = await pick(items, assignment, newest.attempt);
  const { submission, gradedFile, late, reason, bestOfEach, gathered } = picked;
  const name = newestFirst.find((item) => item.name)?.name;
  const flags = [
    ...items.flatMap(({ flag }) => (flag ? { ...flag, reason: oneLine(flag.reason) } : [])),
    ...picked.flags,
  ];
  const attempts = bestOfEach.flatMap((best) => attemptOf(best, items));
  const student: Student = {
    ...defined({
      id: newest.id,
      formerIds: [...new Set(items.flatMap(({ formerIds = [] }) => formerIds))].filter((id) => id !== newest.id),
      name: name && oneLine(name),
      late: submission ? attempts[0].late : (late ?? isLate(newest.attempt, items)),
      gradedFile,
      lms: itemHolding(gradedFile, items)?.lms ?? newestFirst.find(({ lms }) => lms)?.lms,
    }),
    flags: [...new Map(flags.map((flag) => [flag.reason, flag])).values()],
  };
  const more = defined({ absentAttempts: absentAttempts(items, bestOfEach, gathered), evidence: evidenceIn(items) });
  if (submission) return { student, submission, attempts, ...more };
  const explained = items.every(({ ownName }) => ownName === undefined) && newest.whyNoWork;
  return { student, reason: explained ? oneLine(`${explained}: see ${newest.node.path}.`) : reason, attempts, ...more };
}
