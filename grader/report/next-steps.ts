import { join } from "node:path";
import { count } from "../support/text.js";
import type { RunOutcome } from "./class-summary.js";
import { columnText } from "./wording.js";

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

/** What the teacher should do next. `looks` is how many students' work needs a look. */
export function nextSteps(outcome: RunOutcome, looks: number): string[] {
  const { results, folder, hasReturnZip, lms } = outcome;
  if (results.shard) {
    return ["When every shard is graded, join their folders: gradekit merge FOLDER... --out marks"];
  }
  return [
    `Open ${join(folder, "report.html")} for the commonest mistakes${looks > 0 ? " and who needs a look" : ""}.`,
    `To change a mark, add a row to ${join(folder, "overrides.csv")} and run this again.`,
    marksStep(outcome),
    hasReturnZip
      ? `Return ${join(folder, "feedback.zip")} with ${lms?.menus?.feedback}.`
      : `Give each student their own page from ${join(folder, "feedback")}.`,
  ];
}
