import type { Assignment } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { oneLine } from "../../support/text.js";
import { findCandidates } from "./candidates.js";
import { doubtsAbout, doubtsAboutReturns, obstacleSentences, whyNothing } from "./explain.js";
import { gather, type HandedIn, type StudentFile } from "./gather.js";
import { ranked } from "./rank.js";
import { isReturned } from "./returned.js";

export interface Picked {
  submission?: Submission;
  /** By its path in the folder or download. */
  gradedFile?: string;
  /** Whether the folder of an attempt that was graded says that it was late. */
  late?: boolean;
  /** Reasons for a human to look, each a whole sentence. */
  doubts: string[];
  /** Why there is no `submission`. */
  reason?: string;
}

function lateAmong(files: readonly StudentFile[]): true | undefined {
  return files.some(({ attemptFolder }) => attemptFolder?.late) || undefined;
}

/**
 * Finds the file to grade among all that one student handed in. It never rejects for what they did.
 * `newest` is their last attempt, which may have had no files at all.
 */
export async function pick(handedIn: readonly HandedIn[], assignment: Assignment, newest: number = 0): Promise<Picked> {
  const gathered = await gather(handedIn);
  const found = ranked(await findCandidates(gathered.files, assignment), assignment);
  const returned = found.filter(isReturned);
  const candidates = found.filter((candidate) => !isReturned(candidate));
  const refuse = (reason: string): Picked => ({
    late: lateAmong(gathered.files.filter(({ attempt }) => attempt === newest)),
    doubts: [],
    reason: oneLine(reason),
  });
  const [chosen] = candidates;
  if (!chosen) return refuse(whyNothing(gathered, returned, assignment));
  const obstacles = gathered.obstacles.filter(({ attempt }) => attempt >= chosen.file.attempt);
  const newer = obstacles.filter(({ attempt }) => attempt > chosen.file.attempt);
  if (newer.length > 0) {
    return refuse(`In a newer attempt, ${obstacleSentences(newer).join(" ")} The earlier one was not graded instead.`);
  }
  if (!chosen.submission) return refuse(chosen.fault ?? "");
  const doubts = [
    ...doubtsAbout(candidates, newest, assignment),
    ...doubtsAboutReturns(chosen, returned, assignment),
    ...obstacleSentences(obstacles),
  ];
  const late = lateAmong([chosen.file, ...chosen.imports]);
  return { submission: chosen.submission, gradedFile: chosen.file.entry.path, late, doubts: doubts.map(oneLine) };
}
