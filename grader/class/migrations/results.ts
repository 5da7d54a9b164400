import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClassEntry, ClassPart } from "../../model/class-results.js";
import type { PartResult } from "../../model/result.js";
import { hashOf, type Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { pagePaths, RESULTS } from "../output/names.js";
import { readEarlierResults } from "../results-file.js";
import type { GradedWork, StoredClass } from "../stored-class.js";
import { flagOfSentence } from "./flags.js";

/** The markup of release 0.1, in which every `<` of a student's is escaped. */
const LISTING = /<section class="card source"><h3>([^<]*)<\/h3><ol>(.*?)<\/ol><\/section>/gs;
const LINE = /<li[^>]*><code>(.*?)<\/code>/gs;
const ESCAPED: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

/** A page does not show whether a file ended with a line break, so each way is tried, for up to this many files. */
const MOST_FILES_IN_DOUBT = 8;

function textOf(markup: string): string {
  return markup.replace(/<[^>]*>/g, "").replace(/&[#\w]+;/g, (entity) => ESCAPED[entity] ?? entity);
}

function readPage(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The code that a feedback page lists, main file first, if it is exactly the code that was graded. */
function submissionOn(page: string, hash: string | undefined): Submission | undefined {
  const listed = [...page.matchAll(LISTING)].map(([, name, lines]) => ({
    name: textOf(name),
    text: Array.from(lines.matchAll(LINE), ([, line]) => textOf(line)).join("\n"),
  }));
  if (listed.length === 0) return undefined;
  for (let unended = 0; unended < 2 ** Math.min(listed.length, MOST_FILES_IN_DOUBT); unended++) {
    const files = listed.map(({ name, text }, at) => [name, Math.floor(unended / 2 ** at) % 2 ? text : `${text}\n`]);
    const submission = { main: listed[0].name, files: Object.fromEntries(files) };
    if (hashOf(submission) === hash) return submission;
  }
  return undefined;
}

function undecidedPart({ automaticScore, ...part }: ClassPart): PartResult {
  return { ...part, score: automaticScore ?? part.score, checks: part.checks.map(({ waived: _, ...check }) => check) };
}

function workOf(entry: ClassEntry, page: string): GradedWork {
  const { id, name, late, gradedFile, commit, doubts, flags: _f, lms, ...marked } = entry;
  const { automaticScore = entry.score, adjustment: _a, decisions: _d, unmatched: _u, ...result } = marked;
  // One flag comes from the overrides and not from the work.
  const flags = doubts.map(flagOfSentence).filter(({ kind }) => kind !== "change-without-mark");
  return {
    student: { id, name, late, gradedFile, commit, flags, lms },
    submission: submissionOn(page, entry.hash),
    result: { ...result, score: automaticScore, parts: entry.parts.map(undecidedPart) },
  };
}

/**
 * Rebuilds the class from an output folder of release 0.1, which did not store it. The teacher's decisions are undone,
 * since the overrides file still has them. A student whose page is gone, or shows other code, has no `submission`.
 */
export function recoverClass(folder: string): StoredClass {
  const results = readEarlierResults(folder);
  if (!results) throw new UserError(`${join(folder, RESULTS)} is missing or damaged. Grade the class again.`);
  const { assignment, title, assignmentVersion, maxScore, parts, platform, shard, warnings, submissions } = results;
  const pages = pagePaths(submissions);
  return {
    outline: { assignment, title, assignmentVersion, maxScore, parts },
    platform,
    warnings,
    shard,
    isRecovered: true,
    work: submissions.map((entry) => workOf(entry, readPage(join(folder, pages.get(entry.id) ?? "")))),
  };
}
