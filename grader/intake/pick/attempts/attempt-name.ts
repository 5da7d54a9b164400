import { type WrittenTime, writtenTimeIn } from "./written-time.js";

/** What the name of a folder or file says about which attempt it is. */
export interface AttemptName {
  /** `v2`, `submission 2`, a date, a browser's `(2)`, or a number that might as well count students. */
  kind: "word" | "submission" | "time" | "copy" | "number";
  /** The rest of the name, which the attempts of one series share. */
  label: string;
  /** Higher for a later attempt. Only a date can be read in two ways. */
  readings: WrittenTime["readings"];
  /** The date that the name holds, if it holds one. */
  time?: WrittenTime;
  late: boolean;
}

/** A regular expression's source for one of these words, but not inside a longer word. */
function word(words: string): string {
  return `(?<!\\p{L})(?:${words.replaceAll(" ", "|")})(?!\\p{L})`;
}

const ATTEMPT = word(
  "attempt try re?vision rev resubmission version ver v versuch fassung tentative essai révision intento revisión " +
    "versión tentativa revisão versão tentativo versione revisione poging versie försök forsøk forsøg próba pokus " +
    "yritys deneme попытка версия 提出 提交 尝试 版本 시도",
);
/** These number one student's attempts, and also the students of a class. */
const SUBMISSION = word(
  "submission upload handin abgabe einreichung soumission remise dépôt entrega envío envio consegna inzending",
);
const COUNTED = new RegExp(
  `(?:${ATTEMPT}|${SUBMISSION})[-_.# ]{0,3}(\\d{1,3})(?:\\.(\\d{1,3}))?(?:\\.(\\d{1,3}))?(?!\\d)|` +
    `(?<![\\p{L}\\d])(\\d\\d?)(?:st|nd|rd|th|e|er|ère|[.ºª])[-_ ]?(?:${ATTEMPT}|${SUBMISSION})(?!\\d)`,
  "iu",
);
const PEOPLE = word(
  "student pupil user participant candidate anon anonymous team group pair section class id no nr seat " +
    "schüler gruppe étudiant élève groupe équipe alumno estudiante aluno grupo equipo",
);
const WORK = word(
  "week day part task step lab hw homework assignment project exercise ex question q problem unit lesson " +
    "main index code game solution file untitled",
);
/** In `team_2` and `week 2`, the number tells apart people or pieces of work, and not attempts. */
const LAST_NUMBER = new RegExp(`(?<=^|[-_ ])(?<!(?:${PEOPLE}|${WORK})[-_ ])(\\d\\d?)(?=$|[-_ ]\\D*$)`, "iu");
const COPY = /\((\d{1,3})\)$/;
const ON_TIME = new RegExp(word("on.?time not.late a.tiempo à.temps à.l.heure pünktlich no.prazo op.tijd"), "iu");
const LATE = new RegExp(
  word("late overdue en.retard tarde atrasad[oa] con.retraso verspätet te.laat in.ritardo"),
  "iu",
);
const IMPERSONAL = new RegExp(`${PEOPLE}|${WORK}[-_ ]?\\d*|[-_. ]`, "giu");

/** Whether a label such as `hw3` or `student` could be anybody's. */
export function namesNobody(label: string): boolean {
  return label.replace(IMPERSONAL, "") === "";
}

export function tidyLabel(text: string): string {
  return text.replace(/\(\)|\[\]/g, "").replace(/^[-_., ]+|[-_., ]+$/g, "");
}

/** Nothing for a name without a number or date that could be an attempt's. It is given without its extension. */
export function readAttemptName(written: string): AttemptName | undefined {
  const stated = written.normalize("NFC").replace(ON_TIME, "");
  const time = writtenTimeIn(stated);
  const name = tidyLabel(stated.replace(LATE, "").replace(time?.text ?? "", ""));
  const as = (kind: AttemptName["kind"], mark: RegExp | "", order: number, otherOrder = order): AttemptName => ({
    kind,
    label: tidyLabel(name.replace(mark, "")),
    readings: [order, otherOrder],
    time,
    late: LATE.test(stated),
  });
  const [counted, major, minor = 0, patch = 0, ordinal] = COUNTED.exec(name) ?? [];
  if (counted) {
    const asSubmission = namesNobody(name.replace(COUNTED, "")) ? "number" : "submission";
    const order = Number(major ?? ordinal) + Number(minor) / 1e3 + Number(patch) / 1e6;
    return as(new RegExp(SUBMISSION, "iu").test(counted) ? asSubmission : "word", COUNTED, order);
  }
  if (time) {
    // Student numbers such as 20230114 and s20230114 look like dates.
    if (!/^\d{1,12}$/.test(time.text)) return as("time", "", ...time.readings);
    return /\p{L}$/u.test(stated.split(time.text)[0]) ? undefined : as("number", "", ...time.readings);
  }
  const copy = COPY.exec(name);
  if (copy) return as("copy", COPY, Number(copy[1]));
  const number = LAST_NUMBER.exec(name);
  return number ? as("number", LAST_NUMBER, Number(number[1])) : undefined;
}
