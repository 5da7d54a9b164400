import type { Assignment } from "../../assignment/assignment.js";
import { oneLine } from "../../support/text.js";
import type { Submission } from "../submission.js";
import { findCandidates } from "./candidates.js";
import { doubtsAbout, obstacleSentences, whyNothing } from "./explain.js";
import { gather, type HandedIn } from "./gather.js";
import { ranked } from "./rank.js";

export interface Picked {
  submission?: Submission;
  /** By its path in the folder or download. */
  gradedFile?: string;
  /** Reasons for a human to look, each a whole sentence. */
  doubts: string[];
  /** Why there is no `submission`. */
  reason?: string;
}

/**
 * Finds the file to grade among all that one student handed in. It never rejects for what they did.
 * `newest` is their last attempt, which may have had no files at all.
 */
export async function pick(handedIn: readonly HandedIn[], assignment: Assignment, newest: number = 0): Promise<Picked> {
  const gathered = await gather(handedIn);
  const candidates = ranked(await findCandidates(gathered.files, assignment), assignment.fileName);
  const refuse = (reason: string): Picked => ({ doubts: [], reason: oneLine(reason) });
  const [chosen] = candidates;
  if (!chosen) return refuse(whyNothing(gathered, assignment));
  const obstacles = gathered.obstacles.filter(({ attempt }) => attempt >= chosen.file.attempt);
  const newer = obstacles.filter(({ attempt }) => attempt > chosen.file.attempt);
  if (newer.length > 0) {
    return refuse(`In a newer attempt, ${obstacleSentences(newer).join(" ")} The earlier one was not graded instead.`);
  }
  if (!chosen.submission) return refuse(chosen.fault ?? "");
  const doubts = [...doubtsAbout(candidates, newest, assignment), ...obstacleSentences(obstacles)];
  return { submission: chosen.submission, gradedFile: chosen.file.entry.path, doubts: doubts.map(oneLine) };
}
