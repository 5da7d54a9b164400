/** Words that name a folder of feedback which a teacher has returned, and which is no work to grade. */
const RETURNED =
  /^(?:feedback|returned|marked|graded|annotated|rückmeldung|korrektur|rétroaction|retroalimentación|comentarios)$/;
/** With one of these, the name is an LMS's or a teacher's, and no student's project. */
const OFFICIAL = /^(?:attachments?|teachers?|instructors?|tutors?|graders?|anhänge|jointes|adjuntos)$/;
const FILLER = /^(?:s|files?|work|copy|from|by|to|students?|pièces|archivos|de|los)$/;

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

export function mentionsFeedback(name: string): boolean {
  return wordsOf(name).some((word) => RETURNED.test(word));
}
