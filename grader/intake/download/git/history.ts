import { type Assignment, starterOf } from "../../../model/assignment.js";
import type { Attempt, HandIn, StudentWork } from "../../../model/class-download.js";
import type { Submission } from "../../../model/submission.js";
import { stampOf } from "../../pick/attempts/written-time.js";
import { fromEarlierAttempt } from "../../pick/explain.js";
import { holdsWork } from "../../pick/rank.js";
import type { Clone } from "./clone.js";
import { type Commit, readCommits } from "./commits.js";
import { contentKey, Dates, isAttempt } from "./dates.js";
import { Repository } from "./repository.js";

const UNREADABLE = "The clone's history could not be read. If it is in a zip, unzip it and grade that folder.";
const UNCOMMITTED = "The work has changes that were never committed, so it has no time.";

function stamp(seconds: number): string {
  return stampOf(seconds * 1000, "moment");
}

function timeOf(submission: Submission, dates: Dates): Partial<HandIn> | undefined {
  const first = dates.firstOf(contentKey(submission));
  if (!first) return undefined;
  const { earliest, latest, why } = first.span;
  const timeInDoubt = why && { why, ...(Number.isFinite(earliest) && { earliest: stamp(earliest) }) };
  return { commit: first.commit.oid, handedIn: stamp(latest), ...(timeInDoubt && { timeInDoubt }) };
}

function attemptIn({ work, parents, isCutOff }: Commit): Attempt[] {
  if (!work?.submission) return [];
  const mayBeStarter = !holdsWork(work) || (parents.length === 0 && !isCutOff) || undefined;
  return [{ submission: work.submission, gradedFile: work.file.node.path, late: false, mayBeStarter }];
}

/** Makes each state that a clone's work went through an attempt, newest first, dated by when it first existed. */
export async function withHistory(work: StudentWork, clone: Clone, assignment: Assignment): Promise<StudentWork> {
  const { student, attempts: [checkedOut] = [] } = work;
  if (!work.submission) return work;
  const commits = clone.commit ? await readCommits(new Repository(clone.folder), clone.commit, assignment) : [];
  const dates = new Dates(commits, starterOf(assignment));
  const history = commits.filter(({ isInHistory }) => isInHistory);
  const untimed = { timeInDoubt: { why: history.length > 0 ? UNCOMMITTED : UNREADABLE } };
  const dated = (attempt: Attempt): Attempt => ({ ...attempt, ...(timeOf(attempt.submission, dates) ?? untimed) });
  const committed = history
    .filter(isAttempt)
    .sort((a, b) => dates.spanOf(b).latest - dates.spanOf(a).latest)
    .flatMap(attemptIn);
  // A teacher's update can put the starter back over a student's work.
  const isBlank = committed.length > 0 && student.flags.some(({ kind }) => kind === "blank-file");
  const all = isBlank ? committed : [checkedOut, ...committed];
  const keys = all.map(({ submission }) => contentKey(submission));
  const attempts = all.filter((_, at) => keys.indexOf(keys[at]) === at).map(dated);
  if (!isBlank) return { ...work, attempts };
  const [{ submission, gradedFile, commit }] = attempts;
  const flags = [fromEarlierAttempt(gradedFile, { blank: "the untouched starter" })];
  return { ...work, student: { ...student, gradedFile, commit, flags }, submission, attempts };
}
