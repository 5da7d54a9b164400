import { quizOwner } from "../../lms/canvas/quiz.js";
import type { Platform } from "../../model/class-download.js";
import type { ClassEntry } from "../../model/class-results.js";

/** Where a student's feedback goes in the return zip and in what form, or why it cannot go there. */
export type ReturnRoute = { path: string; form: "page" | "source" | "zip" } | { obstacle: string };

export const PAGE_NAME = "feedback.html";

/** Names under which plain text will open. */
const TEXT_FILE = /^[^.]*$|\.([cm]?[jt]sx?|txt|text|md|java|py|json)$/i;

/** One piece of a path, which cannot lead out of its folder. */
export function safeName(name: string): string {
  return name.replace(/[/\\:\p{Cc}]|^\.+$/gu, "-");
}

function canvasRoute({ id, lms, gradedFile }: ClassEntry): ReturnRoute {
  if (quizOwner(lms?.returnAs)) return { obstacle: "Canvas takes no zip of feedback for a quiz." };
  const pieces = safeName(lms?.returnAs ?? "").split("_");
  const isNumber = (piece: string | undefined): boolean => /^\d+$/.test(piece ?? "");
  const user = pieces.findIndex((piece, at) => piece === id.replace(/^anon_/, "") && isNumber(pieces[at + 1]));
  if (user < 0) return { obstacle: "Canvas returns feedback only to a student who handed in a file." };
  // Canvas takes the first two numbers for the user and the file, so a number in the student's name must go.
  const numbered = pieces.filter((piece, at) => at >= user || !isNumber(piece)).join("_");
  // It ignores a file whose last piece starts with "link", taking it for a link that was handed in.
  const path = numbered.replace(/_(?=link[^_]*_*$)/, "_feedback-");

  // The student gets it under the name of their own file, so it must be that kind of file.
  if (/\.zip$/i.test(path)) return { path, form: "zip" };
  if (/\.html?$/i.test(path)) return { path, form: "page" };
  if (TEXT_FILE.test(path) || (lms?.returnAs && gradedFile?.endsWith(lms.returnAs))) return { path, form: "source" };
  return {
    obstacle: `Canvas would give the feedback the name ${pieces.slice(user + 2).join("_")}, and it would not open.`,
  };
}

/** Moodle drops some punctuation from the names of folders. */
function letters(name: string): string {
  return name.normalize("NFC").replace(/[^\p{L}\p{N}]/gu, "");
}

function moodleRoute({ id, lms, unmatched }: ClassEntry): ReturnRoute {
  if (!lms?.returnAs) return { obstacle: "The download has no folder for this work." };
  // Moodle reads the folder's number as a participant's. A group's number could be a stranger's too, and the default
  // group has none.
  if (/\D/.test(id) || (lms.group && letters(lms.returnAs.split("_")[0]) === letters(lms.group))) {
    return { obstacle: "Moodle cannot match a group's folder to its members." };
  }
  if (unmatched) return { obstacle: "The work has no row in the roster, so its number may be somebody else's." };
  return { path: `${safeName(lms.returnAs)}/${PAGE_NAME}`, form: "page" };
}

/** Nothing, for a platform that takes no zip of feedback. */
export function returnRoute(entry: ClassEntry, platform: Platform): ReturnRoute | undefined {
  if (platform === "canvas") return canvasRoute(entry);
  return platform === "moodle" ? moodleRoute(entry) : undefined;
}
