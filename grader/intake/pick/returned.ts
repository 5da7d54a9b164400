import type { Assignment } from "../../model/assignment.js";
import type { Candidate } from "./candidates.js";
import { Likeness, likeness } from "./file-name.js";

/** Words that name a folder of feedback which a teacher has returned, and which is no work to grade. */
const RETURNED =
  /^(?:feedback|returned|marked|graded|annotated|rückmeldung|korrektur|rétroaction|retroalimentación|comentarios)$/;
/** With one of these, the name is an LMS's or a teacher's, and no student's project. */
const OFFICIAL = /^(?:attachments?|teachers?|instructors?|tutors?|graders?|anhänge|jointes|adjuntos)$/;
const FILLER = /^(?:s|files?|work|copy|from|by|to|students?|pièces|archivos|de|los)$/;
/** How the kit's own feedback in a source file starts. */
const ANNOTATED = /^(?:#!.*\n)?\/\/> Feedback on /;

/** How sure it is that something came from the teacher. */
export type Returned = "surely" | "likely";

function wordsOf(name: string): string[] {
  const spaced = name.normalize("NFC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Only a name that says nothing else counts: `Feedback Attachment(s)` or `marked`, but not `feedback-app`. */
export function returnedFolder(name: string): Returned | undefined {
  const words = wordsOf(name).filter((word) => !FILLER.test(word));
  const others = words.filter((word) => !RETURNED.test(word));
  if (others.length === words.length || !others.every((word) => OFFICIAL.test(word))) return undefined;
  return others.length > 0 ? "surely" : "likely";
}

function isAnnotated({ submission }: Candidate): boolean {
  return ANNOTATED.test(submission?.files[submission.main] ?? "");
}

/** The kit's feedback to somebody who handed in nothing has no code in it. */
export function isReturned(candidate: Candidate): boolean {
  return candidate.file.returned !== undefined || (candidate.blank === "empty" && isAnnotated(candidate));
}

/** Signs that are too weak to pass a file over: a student may well fix the file that came back, and hand that in. */
export function mayBeReturned(candidate: Candidate, { id }: Assignment): boolean {
  const names = candidate.file.path.replace(/\.\w+$/, "").split("/");
  const words = names.filter((name) => likeness(name, id) !== Likeness.Same).flatMap(wordsOf);
  return isAnnotated(candidate) || words.some((word) => RETURNED.test(word));
}
