import { posix } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { ClassEntry, ClassResults } from "../model/class-results.js";
import type { Submission } from "../model/submission.js";
import { annotatedSource } from "./annotated-source.js";
import { renderFeedbackPage } from "./html/feedback-page.js";
import { PAGE_NAME, returnRoute, safeName } from "./html/return-route.js";

function zipped(files: [name: string, content: Uint8Array][]): Uint8Array {
  // A zip stores local time, so the date is made in local time too: every time zone then gives the same bytes.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1, 12), level: 1 });
}

function innerZip(entry: ClassEntry, results: ClassResults, submission?: Submission): Uint8Array {
  const sources = Object.keys(submission?.files ?? {}).map((file): [string, Uint8Array] => [
    posix.join("code", ...file.split("/").map(safeName)),
    strToU8(annotatedSource(entry, results.title, submission, file)),
  ]);
  return zipped([[PAGE_NAME, strToU8(renderFeedbackPage(entry, results, submission))], ...sources]);
}

const FORMS: Record<string, (entry: ClassEntry, results: ClassResults, submission?: Submission) => Uint8Array> = {
  page: (entry, results, submission) => strToU8(renderFeedbackPage(entry, results, submission)),
  source: (entry, { title }, submission) => strToU8(annotatedSource(entry, title, submission)),
  zip: innerZip,
};

/** The zip that returns everybody's feedback in one upload, where the LMS takes one and there is something to return. */
export function buildReturnZip(results: ClassResults, submissions: Map<string, Submission>): Uint8Array | undefined {
  const files = results.submissions.flatMap((entry): [string, Uint8Array][] => {
    const route = returnRoute(entry, results.platform);
    return route && "path" in route ? [[route.path, FORMS[route.form](entry, results, submissions.get(entry.id))]] : [];
  });
  return files.length > 0 ? zipped(files) : undefined;
}
