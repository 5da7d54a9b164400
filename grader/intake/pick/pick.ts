import type { Assignment } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { oneLine } from "../../support/text.js";
import { openDisk } from "../tree/disk.js";
import { type TreeNode, whyUnreadable } from "../tree/node.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { doubtsAbout, obstacleSentences, whyNothing } from "./explain.js";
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

interface PickedWithAttempts extends Picked {
  /** For each attempt, newest first, the file that would be graded if it were the only one. */
  bestOfEach: Candidate[];
}

export function lateAmong(files: readonly StudentFile[]): true | undefined {
  return files.some(({ attemptFolder }) => attemptFolder?.late) || undefined;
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
  const bestOfEach = [...groupBy(candidates, ({ file }) => String(file.attempt)).values()].map(([best]) => best);
  const refuse = (reason: string): PickedWithAttempts => ({
    late: lateAmong(gathered.files.filter(({ attempt }) => attempt === newest)),
    doubts: [],
    reason: oneLine(reason),
    bestOfEach,
  });
  const [chosen] = candidates;
  if (!chosen) return refuse(whyNothing(gathered, returned, assignment));
  const obstacles = gathered.obstacles.filter(({ attempt }) => attempt >= chosen.file.attempt);
  const newer = obstacles.filter(({ attempt }) => attempt > chosen.file.attempt);
  if (newer.length > 0) {
    return refuse(`In a newer attempt, ${obstacleSentences(newer).join(" ")} The earlier one was not graded instead.`);
  }
  if (!chosen.submission) return refuse(chosen.fault ?? "");
  const doubts = [...doubtsAbout(candidates, returned, newest, assignment), ...obstacleSentences(obstacles)];
  const { submission, file, imports } = chosen;
  const late = lateAmong([file, ...imports]);
  return { submission, gradedFile: file.node.path, late, doubts: doubts.map(oneLine), bestOfEach };
}

/** Finds one student's work in a folder, under whatever name and however deep. It gives a submission or a reason. */
export async function findSubmission(folder: string, assignment: Assignment): Promise<Picked> {
  let node: TreeNode;
  try {
    node = openDisk(folder);
  } catch (error) {
    return { doubts: [], reason: oneLine(`${folder} ${whyUnreadable(error)}.`) };
  }
  const ownName = node.kind === "folder" ? "" : node.name;
  const { bestOfEach, ...picked } = await pick([{ node: { ...node, path: ownName }, ownName }], assignment);
  return picked;
}
