import { join } from "node:path";
import type { Platform } from "../model/class-download.js";
import {
  type ClassEntry,
  type ClassResults,
  type Decision,
  hasOutdatedOverride,
  type MarkChange,
} from "../model/class-results.js";
import { needsALook } from "../model/needs-a-look.js";
import { isNotGraded } from "../model/result.js";
import { COLUMNS, wrap } from "../support/terminal-text.js";
import { clip, count, listed, logLine, someOf } from "../support/text.js";
import { type LmsGuide, leftOutOfZip } from "./lms-guide.js";
import { automaticTotal, finalMark, isTeachersOwn } from "./mark-steps.js";
import { averages, marksOf, pendingGroups } from "./statistics.js";
import { columnText, latenessText, nameAndId } from "./wording.js";

function marksStep({ results: { roster, maxScore }, folder, lms, whyNotUpload }: RunOutcome): string {
  const menus = lms?.menus;
  const upload = join(folder, "upload.csv");
  if (!roster) {
    const source = menus?.roster ?? "your LMS's gradebook";
    return `The marks are in ${join(folder, "gradebook.csv")}. For a file to upload, add --roster with the file from ${source}.`;
  }
  if (roster.filled === 0) return `Do not upload ${upload} yet: it holds no marks, for the reasons above.`;
  if (whyNotUpload) return `Do not upload ${upload} yet: ${whyNotUpload}`;
  return `Upload ${upload} (${count(roster.filled, "mark")}) with ${menus?.upload ?? "your LMS's gradebook import"}. ${columnText(roster, maxScore)}`;
}

/** What the teacher should do next. `flagged` is how many students' work needs a look. */
function nextSteps(outcome: RunOutcome, flagged: number): string[] {
  const { results, folder, hasReturnZip, lms } = outcome;
  if (results.shard) {
    return ["When every shard is graded, join their folders: gradekit merge FOLDER... --out marks"];
  }
  const pending = results.submissions.filter((entry) => entry.waiting).length;
  const review = `gradekit review ${/[^\w./\\:-]/.test(folder) ? `"${folder}"` : folder}`;
  const pages = join(folder, "feedback");
  const feedback = hasReturnZip
    ? `Return ${join(folder, "feedback.zip")} with ${lms?.menus?.feedback}.${pending > 0 ? " It leaves out those whose mark is pending." : ""}`
    : `Give each student their own page from ${pages}${pending > 0 ? ", once their mark is final" : ""}.`;
  return [
    `Open ${join(folder, "report.html")} for the commonest mistakes${flagged > 0 ? " and who needs a look, with what to do about each" : ""}.`,
    ...(pending > 0 ? [`Settle the ${count(pending, "pending mark")}. To mark by hand: ${review}`] : []),
    `To change a mark, add a row to ${join(folder, "overrides.csv")} and run this again, or use the page of: ${review}`,
    marksStep(outcome),
    feedback,
  ];
}

/** What a batch or a merge did. */
export interface RunOutcome {
  /** The output folder, as the teacher wrote it. */
  folder: string;
  results: ClassResults;
  /** Present when the folder held an earlier run of the same assignment. */
  changes?: MarkChange[];
  /** About this run and its folder, and so no part of the results. */
  notices: string[];
  hasReturnZip: boolean;
  lms?: LmsGuide;
  /** Why the LMS would take none of the marks in upload.csv, and what to do about it. */
  whyNotUpload?: string;
}

/** The marks of a larger class would push the rest off the screen. */
const MOST_MARKS = 40;
const MOST_IN_A_LIST = 15;

/** For work that came from no LMS. */
const SOURCES: Record<Platform, string> = { git: "git clones", folders: "folders", files: "loose files" };

function bulleted(text: string, bullet: string): string {
  return bullet + wrap(logLine(text), COLUMNS - bullet.length).join(`\n${" ".repeat(bullet.length)}`);
}

function who(student: { id: string; name?: string }): string {
  return logLine(clip(nameAndId(student), 100));
}

/** With `rest`, the file that has them all, a long list is cut short. */
function list(title: string, items: string[], rest?: string, total: number = items.length): string[] {
  const shown = rest && items.length > MOST_IN_A_LIST + 1 ? items.slice(0, MOST_IN_A_LIST) : items;
  const lines = shown.map((item) => bulleted(item, "  - "));
  if (shown.length < items.length) lines.push(bulleted(`and ${items.length - shown.length} more, in ${rest}`, "  "));
  return items.length === 0 ? [] : [[`${title} (${total})`, ...lines].join("\n")];
}

function headline({ assignment, platform, shard, submissions, maxScore }: ClassResults, lms?: LmsGuide): string {
  const scores = marksOf(submissions);
  const share = shard ? `, shard ${shard.index}/${shard.count}` : "";
  const graded = submissions.filter((entry) => !isNotGraded(entry)).length;
  const first = `${assignment}${share}: ${graded} of ${submissions.length} graded, from ${lms?.downloadName ?? SOURCES[platform]}`;
  if (scores.length === 0) return graded > 0 ? `${first}\nNo mark is final yet` : first;
  const { median } = averages(scores);
  const full = scores.filter((score) => score >= maxScore).length;
  const among = scores.length < graded ? `, in ${count(scores.length, "final mark")}` : "";
  return `${first}\nMedian ${median} of ${maxScore}, lowest ${scores[0]}, ${full} with full marks${among}`;
}

function marks({ submissions }: ClassResults): string[] {
  if (submissions.length === 0 || submissions.length > MOST_MARKS) return [];
  const lines = submissions.map((entry) => {
    const { decisions, waiting, daysLate } = entry;
    const automatic = (decisions || waiting) && `automatic mark ${automaticTotal(entry) ?? "none"}`;
    const about = [who(entry), automatic, daysLate && latenessText(daysLate)].filter(Boolean);
    return ` ${String(finalMark(entry) ?? (waiting ? "pending" : "none")).padStart(7)}  ${about.join(", ")}`;
  });
  return [lines.join("\n")];
}

function decisionCounts(entries: ClassEntry[]): string[] {
  const kinds: Record<string, (decision: Decision) => boolean> = {
    "Overrides and waivers": isTeachersOwn,
    "Bonus points": ({ kind }) => kind === "bonus",
    "Late penalties": ({ kind }) => kind === "late",
  };
  const lines = Object.entries(kinds).flatMap(([label, isOne]) => {
    const { length } = entries.filter(({ decisions }) => decisions?.some(isOne));
    return length > 0 ? `${label} apply to ${count(length, "student")}.` : [];
  });
  return lines.length > 0 ? [lines.join("\n")] : [];
}

/** Each reason is said once, however many marks it holds up. */
function pendingList({ results: { submissions }, folder }: RunOutcome): string[] {
  const items = pendingGroups(submissions).map(({ reason, students }) =>
    students.length === 1
      ? `${who(students[0])}: ${reason}`
      : `${reason} ${count(students.length, "student")}: ${someOf(students.map(who))}.`,
  );
  const { length } = submissions.filter(({ waiting }) => waiting);
  return list("Pending, with no final mark yet", items, join(folder, "report.html"), length);
}

function changeList({ changes, folder }: RunOutcome): string[] {
  if (changes?.length === 0) return ["No mark has changed since the last run."];
  const items = (changes ?? []).map((change) => {
    const causes =
      change.causes.length > 4 ? [...change.causes.slice(0, 3), `${change.causes.length - 3} more`] : change.causes;
    return `${who(change)}: ${change.from ?? "no mark"} -> ${change.to ?? "no mark"}; ${listed(causes)}`;
  });
  return list("Changed since the last run", items, join(folder, "changes.csv"));
}

/** An override of other work comes first, so that a long list does not cut it off. */
function flagItems({ submissions, roster }: ClassResults): string[] {
  return submissions
    .toSorted((a, b) => Number(hasOutdatedOverride(b)) - Number(hasOutdatedOverride(a)))
    .flatMap((entry) => {
      // With the wrong roster, that is said once and not of everybody.
      const reasons = needsALook(roster?.mismatch ? { ...entry, unmatched: undefined } : entry);
      return reasons.length > 0 ? `${who(entry)}: ${reasons.join(" ")}` : [];
    });
}

/** What the teacher reads when the class has been graded: the marks, who needs a look, and what to do next. */
export function renderClassSummary(outcome: RunOutcome): string {
  const { results, folder, notices, lms } = outcome;
  const { roster, submissions } = results;
  const flags = flagItems(results);
  const mismatch = roster?.mismatch;
  const withoutWork = roster && !mismatch ? roster.withoutWork : [];
  const warnings = results.warnings.filter((warning) => warning !== mismatch);
  const names = new Map(submissions.map(({ id, name }) => [id, name]));
  const replaced = (roster?.changedMarks ?? []).map(
    ({ id, from, to }) => `${who({ id, name: names.get(id) })}: ${from} -> ${to}`,
  );
  const byHand = leftOutOfZip(results, lms).map(({ entry, obstacle }) => `${who(entry)}: ${obstacle}`);
  const steps = nextSteps(outcome, flags.length).map((step, at) => bulleted(step, `  ${at + 1}. `));
  const sections = [
    headline(results, lms),
    ...(mismatch ? [bulleted(mismatch, "")] : []),
    ...marks(results),
    ...decisionCounts(submissions),
    ...changeList(outcome),
    ...pendingList(outcome),
    ...list("Needs a look", flags, join(folder, "report.html")),
    ...list("On the roster, with no work and no mark", withoutWork, join(folder, "results.json")),
    ...list("Marks in the LMS that uploading will replace", replaced, join(folder, "results.json")),
    ...list(`Feedback to send by hand, from ${join(folder, "feedback")}`, byHand, join(folder, "report.html")),
    ...list("Warnings", warnings, join(folder, "results.json")),
    ...list("Notes", notices),
    ["Next", ...steps].join("\n"),
  ];
  return `${sections.join("\n\n")}\n`;
}
