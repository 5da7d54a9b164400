import { existsSync } from "node:fs";
import { join } from "node:path";
import type { StudentWork } from "../../model/class-download.js";
import type { Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { sha256 } from "../output/manifest.js";
import { SHARD, STORED_CLASS } from "../output/names.js";
import type { GradedWork } from "../stored-class.js";
import { readStoredClass } from "../stored-class-file.js";

/** Says that on this basis, this work gave this result. It fits no longer once any of the three differs. */
export function sealOf(basis: string, key: string, result: Result): string {
  return sha256(basis + key + JSON.stringify(result));
}

/** Identifies one student's submission, with all that is known of it. A classmate's is another, however alike. */
export function keyOf({ student, attempts }: StudentWork, submission: Submission): string {
  const { gradedFile } = attempts?.find((attempt) => attempt.submission === submission) ?? student;
  return sha256(JSON.stringify([student.id, gradedFile, submission]));
}

/** The file in which an earlier run stored its class or its shard, if the folder has one. */
export function storedFileIn(folder: string): string | undefined {
  return [STORED_CLASS, SHARD].map((name) => join(folder, name)).find(existsSync);
}

function storedWorkIn(folder: string): GradedWork[] {
  const file = storedFileIn(folder);
  try {
    return file ? readStoredClass(file, "class").work : [];
  } catch {
    // It is damaged, edited or from a later release. Grading again is the cure for each.
    return [];
  }
}

/** The results in an output folder that grading on this basis would only give again, by their key. */
export function reusableIn(folder: string, basis: string): Map<string, Result> {
  const reusable = new Map<string, Result>();
  for (const work of storedWorkIn(folder)) {
    for (const { submission, result } of [work, ...(work.attempts ?? [])]) {
      if (!submission || !result) continue;
      const key = keyOf(work, submission);
      if (work.seals?.includes(sealOf(basis, key, result))) reusable.set(key, result);
    }
  }
  return reusable;
}
