import { posix } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { ClassEntry, ClassResults } from "../model/class-results.js";
import type { Submission } from "../model/submission.js";
import { annotatedSource } from "./annotated-source.js";
import { renderFeedbackPage } from "./html/feedback-page.js";
import { type LmsGuide, PAGE_NAME, routeOf, safeName } from "./lms-guide.js";

type ZippedFile = [name: string, content: Uint8Array];

function zipped(files: ZippedFile[]): Uint8Array {
  // A zip stores local time, so the date is made in local time too: every time zone then gives the same bytes.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1, 12), level: 1 });
}

function feedbackAs(format: string, entry: ClassEntry, results: ClassResults, submission?: Submission): Uint8Array {
  const source = (file?: string): Uint8Array => strToU8(annotatedSource(entry, results.title, submission, file));
  if (format === "source") return source();
  const page = strToU8(renderFeedbackPage(entry, results, submission));
  if (format === "page") return page;
  const pathOf = (file: string): string => posix.join("code", ...file.split("/").map(safeName));
  const code = Object.keys(submission?.files ?? {}).map((file): ZippedFile => [pathOf(file), source(file)]);
  return zipped([[PAGE_NAME, page], ...code]);
}

/** The zip that returns everybody's feedback in one upload, where the LMS takes one and there is something to return. */
export function buildReturnZip(
  results: ClassResults,
  work: Map<string, Submission>,
  lms?: LmsGuide,
): Uint8Array | undefined {
  const files = results.submissions.flatMap((entry): ZippedFile[] => {
    const route = routeOf(entry, lms);
    return route && "path" in route ? [[route.path, feedbackAs(route.format, entry, results, work.get(entry.id))]] : [];
  });
  return files.length > 0 ? zipped(files) : undefined;
}
