import type { Roster } from "../lms/roster/roster.js";
import { buildUpload, type Mark, type Upload, uploadedMark } from "../lms/roster/upload.js";
import { type ClassEntry, type ClassResults, FORMAT_VERSION } from "../model/class-results.js";
import { asStudentsSee } from "../model/conceal.js";
import { withFlagsInWords } from "../model/needs-a-look.js";
import { notGraded } from "../model/result.js";
import { commentFor } from "../report/lms-comment.js";
import { finalMark } from "../report/mark-steps.js";
import { groupBy } from "../support/group-by.js";
import type { DecidedClass } from "./decide.js";
import { decidedWork } from "./decided-work.js";
import { isSingledOut, membersOf, withMembers } from "./members.js";
import { whyStillOpen } from "./policy/still-open.js";
import type { GradedWork } from "./stored-class.js";
import { warningsAbout } from "./warnings.js";

export interface ClassOutcome {
  results: ClassResults;
  /** For each entry, the student's work with all its attempts, and the attempt that counts. */
  given: GradedWork[];
  work: GradedWork[];
  upload?: Uint8Array;
  whyNotUpload?: string;
}

/** People on the roster who are not in the download, and whom the teacher or a marker has marked all the same. */
function markedWithoutWork(decided: DecidedClass): GradedWork[] {
  const { outline, work, shard } = decided.graded;
  if (shard) return [];
  const present = new Set(work.map(({ student }) => student.id));
  const absent = [...decided.scope.identities.values()].filter(({ id, isMember }) => !isMember && !present.has(id));
  // An extension gives nobody a mark.
  const marked = absent.map(({ id }) => id).filter((id) => isSingledOut(id, { ...decided, policy: undefined }));
  const result = notGraded({ id: outline.assignment, maxScore: outline.maxScore }, "Nothing was handed in.");
  return marked.sort().map((id) => ({ student: { id, late: false, flags: [] }, result }));
}

/** The students of the other shards must be there too, or the roster could take one of two namesakes for the only one. */
function uploadOf(entries: ClassEntry[], roster: Roster, hidesInputs: true | undefined, decided: DecidedClass): Upload {
  const { maxScore } = decided.hand.context.outline;
  const markOf = (entry: ClassEntry): Mark => {
    const score = finalMark(entry);
    const inLms =
      score === null ? undefined : { score: uploadedMark(score, maxScore, roster), maximum: roster.maximum };
    return { student: entry, score, maxScore, comment: commentFor(asStudentsSee(entry, { hidesInputs }), inLms) };
  };
  const byGroup = groupBy(entries, ({ memberOf }) => memberOf);
  const ownMarksIn = (group: string): Mark["members"] => {
    const rowOf = (member: string): string =>
      membersOf(group, decided).find(({ id }) => id === member)?.rows?.[0] ?? "";
    return new Map(byGroup.get(group)?.map((entry) => [rowOf(entry.id), markOf(entry)]));
  };
  return buildUpload(roster, decided.graded.platform, [
    ...(byGroup.get(undefined) ?? []).map((entry) => ({ ...markOf(entry), members: ownMarksIn(entry.id) })),
    ...(decided.elsewhere ?? []).map((student) => ({ student, score: null, maxScore, comment: "" })),
  ]);
}

/** Joins the marks, the teacher's decisions and the roster. */
export function outcomeOf(decided: DecidedClass): ClassOutcome {
  const { graded, policy, hand, scope } = decided;
  const { platform, shard, roster } = graded;
  const given = [...graded.work.flatMap((one) => withMembers(one, decided)), ...markedWithoutWork(decided)];
  const all = given.map((one) => decidedWork(decided, one));
  const [work, entries] = [all.map((one) => one.work), all.map(({ entry }) => entry)];
  const stillOpen = policy?.hideHiddenInputs === undefined ? whyStillOpen(policy, scope.times) : undefined;
  const warnings = [...warningsAbout(decided, entries), ...(stillOpen ? [stillOpen] : [])];
  const hidesInputs = policy?.hideHiddenInputs || !!stillOpen || undefined;
  const header = { formatVersion: FORMAT_VERSION, ...hand.context.outline, hidesInputs, platform, shard } as const;
  if (!roster) return { results: { ...header, warnings, submissions: entries }, given, work };

  const upload = uploadOf(entries, roster, hidesInputs, decided);
  const unmatched = new Map(upload.unmatchedWork.map(({ id, reason }) => [id, reason]));
  const late = new Set(upload.late);
  const submissions = entries.map((entry) =>
    withFlagsInWords({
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
      roster: { column, maximum: roster.maximum, mismatch, filled, withoutWork, changedMarks },
      submissions,
    },
    given,
    work,
    upload: upload.bytes,
    whyNotUpload: upload.whyNotUpload,
  };
}
