import type { Student } from "../../model/class-download.js";
import type { ClassEntry } from "../../model/class-results.js";
import { type ReturnRoute, safeName } from "../../report/lms-guide.js";
import type { Lms } from "../lms.js";
import { byId, type Match, unmatched } from "../roster/match.js";
import type { PeopleIndex } from "../roster/people-index.js";
import { identify } from "./download.js";
import { matchInQuiz, quizOwner } from "./quiz.js";
import { rosterFormat } from "./roster.js";

/** Names under which plain text will open. */
const TEXT_FILE = /^[^.]*$|\.([cm]?[jt]sx?|txt|text|md|java|py|json)$/i;

function match(student: Student, index: PeopleIndex): Match {
  const owner = quizOwner(student.lms?.returnAs);
  if (owner) return matchInQuiz(owner, index);
  if (!student.id.startsWith("anon_") || index.byId(student.id).length > 0) return byId(student, index);
  return unmatched("The work is anonymous. Post the grades in Canvas, then download the submissions again.");
}

function returnRoute({ id, lms, gradedFile }: ClassEntry): ReturnRoute {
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
  if (/\.zip$/i.test(path)) return { path, format: "zip" };
  if (/\.html?$/i.test(path)) return { path, format: "page" };
  if (TEXT_FILE.test(path) || (lms?.returnAs && gradedFile?.endsWith(lms.returnAs))) return { path, format: "source" };
  return {
    obstacle: `Canvas would give the feedback the name ${pieces.slice(user + 2).join("_")}, and it would not open.`,
  };
}

export const canvas: Lms = {
  platform: "canvas",
  title: "Canvas",
  downloadName: "a Canvas download",
  identify,
  rosterFormat,
  matcher: (index) => (student) => match(student, index),
  groupWorkUnder: "member",
  menus: {
    roster: "Canvas's Grades > Export",
    upload: "Canvas's Grades > Import",
    feedback: "the assignment's Re-Upload Submissions",
  },
  returnRoute,
};
