import { posix } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { compareText } from "../../support/text.js";
import type { Candidate } from "./candidates.js";
import { copyNumber, isOtherLanguage, Likeness, languageAskedBy } from "./file-name.js";
import { mayBeReturned } from "./returned.js";

const SET_ASIDE = /^(?:dist|build|out|coverage|tests?|old|backups?|bak|archive|starter|template|examples?)(?![a-z])/i;

/** A file that could not be read counts too: it must not lose to a lesser file in silence. */
export function holdsWork(candidate: Candidate): boolean {
  return candidate.fault !== undefined || (candidate.functions > 0 && candidate.linesOfWork > 0);
}

const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/** Whether another's path differs only by a higher number, which is the later one in any language. */
function isOutnumbered({ file }: Candidate, all: readonly Candidate[]): boolean {
  const shape = (path: string): string => path.replace(/\d+/g, "0");
  return all.some(({ file: { path } }) => shape(path) === shape(file.path) && BY_NUMBER.compare(path, file.path) > 0);
}

/** What speaks for a candidate, the weightiest first. The first number in which two differ decides between them. */
function merits(candidate: Candidate, all: readonly Candidate[], assignment: Assignment): number[] {
  const { file } = candidate;
  const folders = file.path.split("/").slice(0, -1);
  return [
    file.attempt,
    Number(holdsWork(candidate)),
    Number(holdsWork(candidate) || (candidate.likeness === Likeness.Same && !candidate.blank)),
    Number(!isOtherLanguage(file, assignment)),
    -folders.filter((folder) => SET_ASIDE.test(folder)).length,
    candidate.likeness,
    Number(file.language === languageAskedBy(assignment)),
    // Among files of other names, the later upload is no likelier to be the program.
    candidate.likeness === Likeness.Unlike ? candidate.functions : 0,
    file.upload,
    -Number(mayBeReturned(candidate, assignment)),
    Number(posix.basename(file.path) === assignment.mainFile),
    -folders.length,
    Number(folders.at(-1) === "src"),
    copyNumber(file.stem),
    -Number(isOutnumbered(candidate, all)),
    candidate.functions,
    candidate.linesOfWork,
  ];
}

/** The likeliest first. Files' dates play no part: copying, cloning and unpacking all change them. */
export function ranked(candidates: readonly Candidate[], assignment: Assignment): Candidate[] {
  return candidates
    .map((candidate) => ({ candidate, merits: merits(candidate, candidates, assignment) }))
    .sort((a, b) => {
      const at = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
      return at === -1 ? compareText(a.candidate.file.path, b.candidate.file.path) : b.merits[at] - a.merits[at];
    })
    .map(({ candidate }) => candidate);
}
