import { posix } from "node:path";
import type { Candidate } from "./candidates.js";
import { copyNumber, Likeness } from "./file-name.js";
import { compareText } from "./tree/entry.js";

const SET_ASIDE = /^(?:dist|build|out|coverage|tests?|old|backups?|bak|archive|starter|template|examples?)(?![a-z])/i;

/** A file that could not be read counts too: it must not lose to a lesser file in silence. */
export function holdsWork(candidate: Candidate): boolean {
  return candidate.fault !== undefined || (candidate.functions > 0 && candidate.linesOfWork > 0);
}

function merits(candidate: Candidate, fileName: string): number[] {
  const { file } = candidate;
  const folders = file.path.split("/").slice(0, -1);
  return [
    file.attempt,
    Number(holdsWork(candidate)),
    Number(holdsWork(candidate) || (candidate.likeness === Likeness.Same && !candidate.blank)),
    Number(file.language !== "javascript"),
    -folders.filter((folder) => SET_ASIDE.test(folder)).length,
    candidate.likeness,
    Number(file.language === "typescript"),
    // Among files of other names, the later upload is no likelier to be the program.
    candidate.likeness === Likeness.Unlike ? candidate.functions : 0,
    file.upload,
    Number(posix.basename(file.path) === fileName),
    -folders.length,
    Number(folders.at(-1) === "src"),
    copyNumber(file.stem),
    candidate.functions,
    candidate.linesOfWork,
  ];
}

/** The likeliest first. Dates play no part: copying, cloning and unpacking all change them. */
export function ranked(candidates: readonly Candidate[], fileName: string): Candidate[] {
  return candidates
    .map((candidate) => ({ candidate, merits: merits(candidate, fileName) }))
    .sort((a, b) => {
      const at = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
      return at === -1 ? compareText(a.candidate.file.path, b.candidate.file.path) : b.merits[at] - a.merits[at];
    })
    .map(({ candidate }) => candidate);
}
