import { type Assignment, jsonFiles, providedFiles } from "../../model/assignment.js";
import { type Flag, flag } from "../../model/flag.js";
import { isJavaScript, languageOf } from "../../model/language.js";
import { someOf } from "../../support/text.js";
import type { Candidate } from "./candidates.js";
import { isOtherLanguage, Likeness, languageAskedBy, sourceName } from "./file-name.js";
import type { Gathered, Obstacle } from "./gather.js";
import { missingImports } from "./imports.js";
import { holdsWork } from "./rank.js";
import { mayBeReturned } from "./returned.js";

const MOST_NAMED = 5;

export function obstacleSentences(obstacles: readonly Obstacle[]): string[] {
  return obstacles.slice(0, MOST_NAMED).map(({ path, why }) => `${path} ${why}.`);
}

function passedOver(paths: readonly string[]): string[] {
  return paths.length > 0 ? [`Passed over, as feedback that a teacher seems to have returned: ${someOf(paths)}.`] : [];
}

/** Why none of a student's files can be graded. */
export function whyNothing({ files, obstacles }: Gathered, returned: Candidate[], assignment: Assignment): string {
  const fromTeacher = [...files.filter((file) => file.returned), ...returned.map(({ file }) => file)];
  const passed = [...new Set(fromTeacher.map(({ path }) => path))];
  const paths = [...new Set(files.map(({ path }) => path))].filter((path) => !passed.includes(path));
  if (paths.length + obstacles.length === 0) return ["No files were handed in.", ...passedOver(passed)].join(" ");
  const sentences = [`No usable ${assignment.mainFile} was found.`, ...obstacleSentences(obstacles)];
  if (paths.length > 0) sentences.push(`Handed in: ${someOf(paths)}.`);
  if (paths.some((path) => /\.java$/i.test(path)))
    sentences.push(`The assignment is in ${languageOf(assignment.mainFile)}, not Java.`);
  else if (paths.some((path) => sourceName(path)?.language === languageAskedBy(assignment))) {
    sentences.push("None of it declares the assignment's functions.");
  }
  return [...sentences, ...passedOver(passed)].join(" ");
}

function flagsOnFile(chosen: Candidate, assignment: Assignment): Flag[] {
  const { path, language } = chosen.file;
  if (chosen.blank) return [flag("blank-file", `${path} is ${chosen.blank}: the wrong file may have been handed in.`)];
  if (language === "javascript" && !isJavaScript(assignment.mainFile))
    return [flag("javascript", `${path} was graded, though it is JavaScript and not TypeScript.`)];
  if (chosen.likeness !== Likeness.Unlike || chosen.functions * 2 > assignment.graded.length) return [];
  return [flag("other-name", `${path} was graded, though it has another name and few of the assignment's functions.`)];
}

/** Whether `other` is other code than was graded, and no part of it. */
function differs(other: Candidate, chosen: Candidate): boolean {
  return other.fingerprint !== chosen.fingerprint && !chosen.imports.includes(other.file);
}

function aboutOtherVersions(chosen: Candidate, others: readonly Candidate[], assignment: Assignment): string[] {
  const { file } = chosen;
  const different = others
    .filter((other) => other.file.attempt === file.attempt && differs(other, chosen))
    .filter((other) => !isOtherLanguage(other.file, assignment) || isOtherLanguage(file, assignment));
  const rivals = different.filter(holdsWork).map((other) => other.file.path);
  if (rivals.length > 0) return [`There is more than one version: ${file.path} was graded, and not ${someOf(rivals)}.`];
  const expected = different.find((other) => other.likeness > chosen.likeness || other.file.upload > file.upload);
  if (!expected || !holdsWork(chosen)) return [];
  return [`${file.path} was graded, because ${expected.file.path} is ${expected.blank ?? "without any of the work"}.`];
}

/** `newest` is the file of the newest attempt, if it has one. */
export function fromEarlierAttempt(path: string, newest?: Pick<Candidate, "blank">): Flag {
  const lack = newest?.blank ? `is ${newest.blank}` : "has no main file";
  return flag("earlier-attempt", `The newest attempt ${lack}, so ${path} was taken from an earlier one.`);
}

function flagsOnAttempts(chosen: Candidate, others: readonly Candidate[], newest: number): Flag[] {
  const { path, attempt, attemptFolder } = chosen.file;
  const borrowed = chosen.imports.filter((file) => file.attempt !== attempt).map((file) => file.path);
  const ofNewest = others.find(({ file }) => file.attempt === newest);
  return [
    attemptFolder?.flag ?? [],
    attempt < newest ? fromEarlierAttempt(path, ofNewest) : [],
    borrowed.length > 0
      ? flag("borrowed-file", `${path} was graded with ${someOf(borrowed)} from another attempt.`)
      : [],
  ].flat();
}

function aboutImports({ submission }: Candidate, assignment: Assignment): string[] {
  const given = [...Object.keys(providedFiles(assignment)), ...jsonFiles(assignment)];
  const missing = submission ? missingImports(submission, given) : [];
  if (missing.length === 0) return [];
  return [`The code imports ${someOf(missing)}, but no such source file was handed in. That may have cost marks.`];
}

/** Only a folder's name says that these are the teacher's, so different work in one is worth a look. */
function aboutReturns(chosen: Candidate, returned: Candidate[], assignment: Assignment): string[] {
  const rivals = returned.filter(
    (other) => other.file.returned === "likely" && holdsWork(other) && differs(other, chosen),
  );
  const reasons = passedOver(rivals.map(({ file }) => file.path));
  if (!mayBeReturned(chosen, assignment)) return reasons;
  return [...reasons, `${chosen.file.path} was graded, but may be feedback that a teacher returned.`];
}

/** Why a human should check that the first candidate was the right one to grade. */
export function flagsOn(
  [chosen, ...others]: Candidate[],
  returned: Candidate[],
  newest: number,
  assignment: Assignment,
): Flag[] {
  return [
    ...flagsOnFile(chosen, assignment),
    ...aboutImports(chosen, assignment).map((reason) => flag("missing-import", reason)),
    ...aboutOtherVersions(chosen, others, assignment).map((reason) => flag("several-versions", reason)),
    ...flagsOnAttempts(chosen, others, newest),
    ...aboutReturns(chosen, returned, assignment).map((reason) => flag("returned-feedback", reason)),
  ];
}
