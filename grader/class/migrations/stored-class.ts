import type { Student } from "../../model/class-download.js";
import type { GradedWork, StoredClass } from "../stored-class.js";
import { flagOfSentence } from "./flags.js";

const NOT_READ = "The clone's history was not read when the class was graded. Run gradekit batch again.";

/** Version 1 has sentences for flags, and the times of commits only if the policy had a deadline then. */
function migratedWork(work: GradedWork): GradedWork {
  const { doubts, ...student } = work.student as Student & { doubts: string[] };
  const attempts = work.attempts?.map((attempt) =>
    student.commit && !attempt.handedIn ? { ...attempt, timeInDoubt: { why: NOT_READ } } : attempt,
  );
  return { ...work, student: { ...student, flags: doubts.map(flagOfSentence) }, attempts };
}

export function fromVersion1(stored: StoredClass): StoredClass {
  return { ...stored, work: stored.work.map(migratedWork) };
}
