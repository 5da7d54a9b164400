import type { Assignment } from "../../model/assignment.js";
import type { Candidate } from "./candidates.js";
import { Likeness, likeness } from "./file-name.js";
import { mentionsFeedback } from "./returned-names.js";

/** How the kit's own feedback in a source file starts. */
const ANNOTATED = /^(?:#!.*\n)?\/\/> Feedback on /;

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
  return isAnnotated(candidate) || names.some((name) => likeness(name, id) !== Likeness.Same && mentionsFeedback(name));
}
