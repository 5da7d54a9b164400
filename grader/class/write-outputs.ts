import { existsSync } from "node:fs";
import { join } from "node:path";
import { lmsOf } from "../lms/list.js";
import type { Person } from "../lms/roster/roster.js";
import type { ClassResults } from "../model/class-results.js";
import { asStudentsSee } from "../model/conceal.js";
import type { Submission } from "../model/submission.js";
import type { RunOutcome } from "../report/class-summary.js";
import { renderChanges, renderGradebook } from "../report/gradebook.js";
import { renderFeedbackPage } from "../report/html/feedback-page.js";
import { renderReport } from "../report/html/report.js";
import { buildReturnZip } from "../report/return-zip.js";
import { startProgress } from "../support/progress.js";
import { changesBetween } from "./changes.js";
import type { DecidedClass } from "./decide.js";
import { withOutdatedOverrides } from "./earlier.js";
import { outcomeOf } from "./outcome.js";
import * as names from "./output/names.js";
import { type OutputFile, publish } from "./output/publish.js";
import { totalAdvice } from "./overrides/rules.js";
import { EMPTY_OVERRIDES } from "./overrides/table.js";
import { readEarlierResults, resultsJson } from "./results-file.js";
import type { GradedWork } from "./stored-class.js";
import { storedClassJson } from "./stored-class-file.js";

/** Each is rendered only when it is asked for, so that a large class is never in memory as pages. */
function* reportsOf(
  results: ClassResults,
  work: GradedWork[],
  people: Person[] | undefined,
  onPage: () => void,
): Generator<OutputFile> {
  const pages = names.pagePaths(results.submissions);
  const pageOf = (id: string): string => pages.get(id) ?? "";
  const sources = new Map<string, Submission>();
  for (const { student, submission } of work) if (submission) sources.set(student.id, submission);
  const forStudents = results.submissions.map((entry) => asStudentsSee(entry, results));
  for (const entry of forStudents) {
    yield [pageOf(entry.id), renderFeedbackPage(entry, results, sources.get(entry.id))];
    onPage();
  }
  const lms = lmsOf(results.platform);
  const zip = buildReturnZip({ ...results, submissions: forStudents }, sources, lms);
  if (zip) yield [names.RETURN_ZIP, zip];
  yield [names.REPORT, renderReport(results, pageOf, lms, { sources, people })];
  yield [names.GRADEBOOK, renderGradebook(results, pageOf)];
  yield [names.RESULTS, resultsJson(results)];
}

function compareWithEarlier(folder: string, fresh: ClassResults): Pick<RunOutcome, "results" | "changes"> {
  const earlier = readEarlierResults(folder);
  if (!earlier) return { results: fresh };
  return { results: withOutdatedOverrides(earlier, fresh), changes: changesBetween(earlier, fresh) };
}

/** Writes every output of a class into the folder, and says what happened there. For `mayGoOn`, see `publish`. */
export async function writeOutputs(
  folder: string,
  decided: DecidedClass,
  mayGoOn?: () => boolean,
): Promise<RunOutcome | undefined> {
  const { graded, overrides, policyFile, memory } = decided;
  const { results: fresh, work, upload, whyNotUpload } = outcomeOf(decided);
  const { results, changes } = compareWithEarlier(folder, fresh);
  const progress = startProgress("Writing", results.submissions.length);
  function* files(): Generator<OutputFile> {
    yield* reportsOf(results, work, graded.roster?.people, progress.advance);
    yield [graded.shard ? names.SHARD : names.STORED_CLASS, storedClassJson(graded)];
    yield [names.MEMORY, `${JSON.stringify(memory)}\n`];
    if (upload) yield [names.UPLOAD, upload];
    if (changes?.length) yield [names.CHANGES, renderChanges(changes)];
    if (overrides.needsCopying || !existsSync(join(folder, names.OVERRIDES))) {
      yield [names.OVERRIDES, overrides.file?.bytes ?? EMPTY_OVERRIDES];
    }
    if (policyFile.file && policyFile.needsCopying) yield [names.POLICY, policyFile.file.bytes];
    if (overrides.outweighShards)
      yield [names.OWN_OVERRIDES, `${names.OVERRIDES} counts in place of the shards' overrides.\n`];
  }
  const published = await publish(folder, files(), mayGoOn).finally(progress.end);
  if (!published) return undefined;
  const { written, kept, removed } = published;
  const notices = [
    ...(decided.notices ?? []),
    ...overrides.notices,
    ...policyFile.notices,
    ...decided.hand.context.warnings,
  ];
  const advice = totalAdvice(results);
  if (advice && results.submissions.some(({ adjustment }) => adjustment !== undefined)) notices.push(advice);
  for (const path of kept) notices.push(`A file that you had changed was kept as ${join(folder, path)}.`);
  if (removed.includes(names.UPLOAD))
    notices.push(`The earlier ${names.UPLOAD} was removed as out of date. --roster makes a new one.`);
  const lms = lmsOf(results.platform);
  return { folder, results, changes, notices, hasReturnZip: written.has(names.RETURN_ZIP), lms, whyNotUpload };
}
