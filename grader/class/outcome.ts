import { scale } from "../lms/roster/numbers.js";
import { buildUpload } from "../lms/roster/upload.js";
import { type ClassEntry, type ClassResults, FORMAT_VERSION } from "../model/class-results.js";
import { asStudentsSee } from "../model/conceal.js";
import { notGraded } from "../model/result.js";
import { commentFor } from "../report/lms-comment.js";
import { count, someOf } from "../support/text.js";
import { type DecidedClass, outlineUnder } from "./decide.js";
import { decidedWork } from "./decided-work.js";
import { POLICY } from "./output/names.js";
import type { Rule } from "./overrides/rules.js";
import type { Policy } from "./policy/policy.js";
import type { GradedWork, StoredClass } from "./stored-class.js";

export interface ClassOutcome {
  results: ClassResults;
  /** Each student's attempt that counts. */
  work: GradedWork[];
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

function warningsOf({ due, warnings }: Policy, entries: ClassEntry[]): string[] {
  const untimed = entries.filter(
    ({ daysLate, late, handedIn, hash }) => due && hash && daysLate === undefined && !late && !handedIn,
  );
  const hasCommits = entries.some(({ commit, handedIn }) => commit && handedIn);
  return [
    ...warnings,
    ...(untimed.length > 0
      ? [
          `No time is known for ${count(untimed.length, "student")}, and the download does not call them late, so nothing was taken for lateness: ${someOf(untimed.map(({ id }) => id))}. To give a time, use handedIn in ${POLICY}.`,
        ]
      : []),
    ...(hasCommits
      ? [
          `The times are those of commits. A commit's date is the student's own claim, and can be set to anything. To give another time, use handedIn in ${POLICY}.`,
        ]
      : []),
  ];
}

/**
 * Joins the marks, the teacher's decisions and the roster. `elsewhere` are the students of the other shards: the
 * roster must see them too, or it could take one of two namesakes for the only one.
 */
export function outcomeOf(decided: DecidedClass): ClassOutcome {
  const { graded, rules, policy, elsewhere = [] } = decided;
  const { platform, shard, roster } = graded;
  const outline = outlineUnder(policy, graded.outline);
  const all = [...graded.work, ...markedWithoutWork(graded, rules)].map((one) => decidedWork(decided, one));
  const [work, entries] = [all.map((one) => one.work), all.map(({ entry }) => entry)];
  const warnings = [...graded.warnings, ...(policy ? warningsOf(policy, entries) : [])];
  const hidesInputs = policy?.hideHiddenInputs || undefined;
  const header = { formatVersion: FORMAT_VERSION, ...outline, hidesInputs, platform, shard } as const;
  if (!roster) return { results: { ...header, warnings, submissions: entries }, work };

  const { maxScore } = outline;
  const { maximum } = roster;
  const commentOn = (entry: ClassEntry): string =>
    commentFor(
      asStudentsSee(entry, header),
      entry.score === null ? undefined : { score: scale(entry.score, maxScore, maximum), maximum },
    );
  const upload = buildUpload(roster, platform, [
    ...entries.map((entry) => ({
      student: entry,
      score: entry.waiting ? null : entry.score,
      maxScore,
      comment: commentOn(entry),
    })),
    ...elsewhere.map((student) => ({ student, score: null, maxScore, comment: "" })),
  ]);
  const unmatched = new Map(upload.unmatchedWork.map(({ id, reason }) => [id, reason]));
  const late = new Set(upload.late);
  const submissions = entries.map(
    (entry): ClassEntry => ({
      ...entry,
      name: upload.names[entry.id] ?? entry.name,
      late: entry.late || (entry.daysLate === undefined && late.has(entry.id)),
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
    work,
    upload: upload.bytes,
    whyNotUpload: upload.whyNotUpload,
  };
}
