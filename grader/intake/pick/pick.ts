import type { Assignment } from "../../model/assignment.js";
import { type Flag, flag } from "../../model/flag.js";
import type { Submission } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { oneLine } from "../../support/text.js";
import { openDisk } from "../tree/disk.js";
import { type TreeNode, whyUnreadable } from "../tree/node.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { flagsOn, obstacleSentences, whyNothing } from "./explain.js";
import { type Gathered, gather, type HandedIn, type StudentFile } from "./gather.js";
import { ranked } from "./rank.js";
import { isReturned } from "./returned.js";

export interface Picked {
  submission?: Submission;
  /** By its path in the folder or download. */
  gradedFile?: string;
  /** Whether the folder of an attempt that was graded says that it was late. */
  late?: boolean;
  flags: Flag[];
  /** Why there is no `submission`. */
  reason?: string;
}

interface PickedWithAttempts extends Picked {
  /** For each attempt, newest first, the file that would be graded if it were the only one. */
  bestOfEach: Candidate[];
  gathered: Gathered;
}

export function lateAmong(files: readonly StudentFile[]): true | undefined {
  return files.some(({ attemptFolder }) => attemptFolder?.late) || undefined;
}

function bestOfEachAttempt(candidates: readonly Candidate[]): Candidate[] {
  return [...groupBy(candidates, ({ file }) => String(file.attempt)).values()].map(([best]) => best);
}

/** The untouched starter, or an empty file, is no attempt. It is graded only where nothing else was handed in. */
function realAttemptsAmong(candidates: readonly Candidate[]): Candidate[] {
  const all = bestOfEachAttempt(candidates);
  const real = all.filter(({ blank }) => !blank);
  return real.length > 0 ? real : all.slice(0, 1);
}

/**
 * Finds the file to grade among all that one student handed in. It never rejects for what they did.
 * `newest` is their last attempt, which may have had no files at all.
 */
export async function pick(handedIn: HandedIn[], assignment: Assignment, newest = 0): Promise<PickedWithAttempts> {
  const gathered = await gather(handedIn);
  const found = ranked(await findCandidates(gathered.files, assignment), assignment);
  const returned = found.filter(isReturned);
  const candidates = found.filter((candidate) => !isReturned(candidate));
  const bestOfEach = realAttemptsAmong(candidates);
  const refuse = (reason: string): PickedWithAttempts => ({
    late: lateAmong(gathered.files.filter(({ attempt }) => attempt === newest)),
    flags: [],
    reason: oneLine(reason),
    bestOfEach,
    gathered,
  });
  const [chosen] = bestOfEach;
  if (!chosen) return refuse(whyNothing(gathered, returned, assignment));
  const obstacles = gathered.obstacles.filter(({ attempt }) => attempt >= chosen.file.attempt);
  const newer = obstacles.filter(({ attempt }) => attempt > chosen.file.attempt);
  if (newer.length > 0) {
    return refuse(`In a newer attempt, ${obstacleSentences(newer).join(" ")} The earlier one was not graded instead.`);
  }
  if (!chosen.submission) return refuse(chosen.fault ?? "");
  const flags = [
    ...flagsOn([chosen, ...candidates.filter((other) => other !== chosen)], returned, newest, assignment),
    ...obstacleSentences(obstacles).map((reason) => flag("unreadable-file", reason)),
  ].map((one) => ({ ...one, reason: oneLine(one.reason) }));
  const { submission, file, imports } = chosen;
  const late = lateAmong([file, ...imports]);
  return { submission, gradedFile: file.node.path, late, flags, bestOfEach, gathered };
}

/** Finds one student's work in a folder, under whatever name and however deep. It gives a submission or a reason. */
export async function findSubmission(folder: string, assignment: Assignment): Promise<Picked> {
  let node: TreeNode;
  try {
    node = openDisk(folder);
  } catch (error) {
    return { flags: [], reason: oneLine(`${folder} ${whyUnreadable(error)}.`) };
  }
  const ownName = node.kind === "folder" ? "" : node.name;
  const { bestOfEach, gathered, ...picked } = await pick([{ node: { ...node, path: ownName }, ownName }], assignment);
  return picked;
}
