import { join } from "node:path";
import { skippedByCanvas } from "../lms/roster/upload-warnings.js";
import type { Platform } from "../model/class-download.js";
import { count } from "../support/text.js";
import type { RunOutcome } from "./class-summary.js";
import { columnText } from "./html/entry-text.js";

/** Where each LMS gives and takes its files. */
const MENUS: Partial<Record<Platform, { roster: string; upload: string; feedback?: string }>> = {
  canvas: {
    roster: "Canvas's Grades > Export",
    upload: "Canvas's Grades > Import",
    feedback: "the assignment's Re-Upload Submissions",
  },
  moodle: {
    roster: "Moodle's Download grading worksheet",
    upload: "Moodle's Upload grading worksheet",
    feedback: "Upload multiple feedback files in a zip",
  },
  blackboard: { roster: "Blackboard's Work Offline > Download", upload: "Blackboard's Work Offline > Upload" },
  brightspace: { roster: "Brightspace's Grades > Export", upload: "Brightspace's Grades > Import" },
};

function marksStep({ results: { roster, platform, maxScore, warnings }, folder }: RunOutcome): string {
  const menus = MENUS[platform];
  const upload = join(folder, "upload.csv");
  if (!roster) {
    const source = menus?.roster ?? "your LMS's gradebook";
    return `The marks are in ${join(folder, "gradebook.csv")}. For a file to upload, add --roster with the file from ${source}.`;
  }
  if (roster.filled === 0) return `Do not upload ${upload} yet: it holds no marks, for the reasons above.`;
  if (warnings.includes(skippedByCanvas(roster.column) ?? "")) {
    return `Do not upload ${upload} yet: Canvas would skip its marks. Rename the assignment, as the warning above says.`;
  }
  return `Upload ${upload} (${count(roster.filled, "mark")}) with ${menus?.upload ?? "your LMS's gradebook import"}. ${columnText(roster, maxScore)}`;
}

export function nextSteps(outcome: RunOutcome, looks: number): string[] {
  const { results, folder, hasReturnZip } = outcome;
  if (results.shard) {
    return ["When every shard is graded, join their folders: gradekit merge FOLDER... --out marks"];
  }
  return [
    `Open ${join(folder, "report.html")} for the commonest mistakes${looks > 0 ? " and who needs a look" : ""}.`,
    `To change a mark, add a row to ${join(folder, "overrides.csv")} and run this again.`,
    marksStep(outcome),
    hasReturnZip
      ? `Return ${join(folder, "feedback.zip")} with ${MENUS[results.platform]?.feedback}.`
      : `Give each student their own page from ${join(folder, "feedback")}.`,
  ];
}
