import { scale } from "../lms/roster/numbers.js";
import { buildUpload } from "../lms/roster/upload.js";
import type { Student } from "../model/class-download.js";
import { type ClassEntry, type ClassResults, FORMAT_VERSION } from "../model/class-results.js";
import { notGraded } from "../model/result.js";
import { commentFor } from "../report/lms-comment.js";
import { adjust } from "./adjustments/adjust.js";
import type { Rule } from "./overrides/rules.js";
import type { GradedWork, StoredClass } from "./stored-class.js";

export interface ClassOutcome {
  results: ClassResults;
  upload?: Uint8Array;
  whyNotUpload?: string;
}

/** People on the roster who are not in the download, and whom the teacher has given a mark all the same. */
function markedWithoutWork({ outline, work, shard }: StoredClass, rules: readonly Rule[]): GradedWork[] {
  if (shard) return [];
  const present = new Set(work.map(({ student }) => student.id));
  const absent = new Set(
    rules.flatMap(({ student }) => (student === undefined || present.has(student) ? [] : student)),
  );
  const result = notGraded({ id: outline.assignment, maxScore: outline.maxScore }, "Nothing was handed in.");
  return [...absent].sort().map((id) => ({ student: { id, late: false, doubts: [] }, result }));
}

/**
 * Joins the marks, the teacher's decisions and the roster. `elsewhere` are the students of the other shards: the
 * roster must see them too, or it could take one of two namesakes for the only one.
 */
export function outcomeOf(graded: StoredClass, rules: readonly Rule[], elsewhere: Student[] = []): ClassOutcome {
  const { outline, platform, shard, warnings, roster } = graded;
  const work = [...graded.work, ...markedWithoutWork(graded, rules)];
  const entries = work.map(({ student, result }) => adjust({ ...student, ...result }, rules));
  const header = { formatVersion: FORMAT_VERSION, ...outline, platform, shard } as const;
  if (!roster) return { results: { ...header, warnings, submissions: entries } };

  const { maxScore } = outline;
  const { maximum } = roster;
  const commentOn = (entry: ClassEntry): string =>
    commentFor(entry, entry.score === null ? undefined : { score: scale(entry.score, maxScore, maximum), maximum });
  const upload = buildUpload(roster, platform, [
    ...entries.map((entry) => ({ student: entry, score: entry.score, maxScore, comment: commentOn(entry) })),
    ...elsewhere.map((student) => ({ student, score: null, maxScore, comment: "" })),
  ]);
  const unmatched = new Map(upload.unmatchedWork.map(({ id, reason }) => [id, reason]));
  const late = new Set(upload.late);
  const submissions = entries.map(
    (entry): ClassEntry => ({
      ...entry,
      name: upload.names[entry.id] ?? entry.name,
      late: entry.late || late.has(entry.id),
      lms: upload.groups[entry.id] ? { ...entry.lms, group: upload.groups[entry.id] } : entry.lms,
      unmatched: unmatched.get(entry.id),
    }),
  );
  const { column, mismatch, filled, withoutWork, changedMarks } = upload;
  return {
    results: {
      ...header,
      warnings: [...warnings, ...upload.warnings],
      roster: { column, maximum, mismatch, filled, withoutWork, changedMarks },
      submissions,
    },
    upload: upload.bytes,
    whyNotUpload: upload.whyNotUpload,
  };
}
