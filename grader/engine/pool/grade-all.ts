import { availableParallelism, totalmem } from "node:os";
import type { Assignment } from "../../model/assignment.js";
import { notGraded, type Result } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { withEditedProvidedTold } from "../explain/edited-provided.js";
import type { GradeOptions } from "../grader.js";
import type { Answer } from "./messages.js";
import type { Runtime } from "./runtime.js";
import { GradingWorker, WorkerLost } from "./worker.js";

export interface PoolOptions extends GradeOptions {
  /** Without it, the kit's own. */
  runtime?: Runtime;
  workers?: number;
  onResult?: (result: Result, index: number, isRepeatable: boolean) => void;
  /** Workers that were started ahead, while the assignment was being read. They are stopped along with the others. */
  started?: GradingWorker[];
  /** Workers that outlive this call: it draws on this list, and leaves in it those that are fit for more. */
  kept?: GradingWorker[];
  /** How long a worker may say nothing before it is given up. That can never lower a mark. */
  silenceSeconds?: number;
}

/** The one `UserError` of grading that is about the machine and not about the assignment. */
export class CannotRunHere extends UserError {}

/** Starting a worker costs about as much as grading this many, where some have mistakes. */
const SUBMISSIONS_WORTH_A_WORKER = 4;
const BYTES_PER_WORKER = 600e6;
const SILENCE_SECONDS = 120;
const TRIES = 4;

function defaultWorkers(submissions: number): number {
  const fitInMemory = Math.floor(totalmem() / BYTES_PER_WORKER);
  return Math.min(availableParallelism(), fitInMemory, Math.ceil(submissions / SUBMISSIONS_WORTH_A_WORKER));
}

/** Grades in child processes, and gives the results in order. It rejects only if nobody can be graded. */
export async function gradeAll(
  assignment: Assignment,
  submissions: Submission[],
  options: PoolOptions = {},
): Promise<Result[]> {
  const { runtime, onResult, started = [], kept, silenceSeconds = SILENCE_SECONDS, ...grading } = options;
  const count = Math.max(1, Math.min(options.workers ?? defaultWorkers(submissions.length), submissions.length));
  const results: Result[] = new Array(submissions.length);
  const idle = kept ?? [...started];
  const workers = [...started];
  let hopeless = 0;
  let hasGradedAny = false;
  let isOver = false;

  const gradeOne = async ({ main, files, javascript }: Submission): Promise<Answer> => {
    for (let tries = 1, typeOverruns = 0; ; tries++) {
      const worker = idle.pop() ?? workers[workers.push(new GradingWorker(runtime)) - 1];
      const job = { assignment, submission: { main, files, javascript }, options: { ...grading, typeOverruns } };
      try {
        const answer = await worker.grade(job, silenceSeconds);
        idle.push(worker);
        hasGradedAny = true;
        return answer;
      } catch (error) {
        if (!(error instanceof WorkerLost) || isOver) throw error;
        // One loss may be chance. A second is put down to the types too, since they can also use up the memory.
        if (worker.lostToSlowTypes || tries > 1) typeOverruns++;
        if (tries < TRIES) continue;
        if (++hopeless >= 3 && !hasGradedAny)
          throw new CannotRunHere(`The grader cannot run here: ${error.message}. Try installing it again.`);
        const result = notGraded(assignment, `The grader failed on this submission: ${error.message}.`);
        return { result, isRepeatable: false };
      }
    }
  };

  // All the loops draw from this one iterator, so each submission goes to whichever worker is free first.
  const waiting = submissions.entries();
  const work = async (): Promise<void> => {
    for (const [index, submission] of waiting) {
      if (isOver) return;
      const { result, isRepeatable } = await gradeOne(submission);
      results[index] = withEditedProvidedTold(result, submission);
      onResult?.(results[index], index, isRepeatable);
    }
  };

  const stopAll = (): void => {
    isOver = true;
    for (const worker of workers) if (!kept?.includes(worker)) worker.stop();
  };
  process.on("exit", stopAll);
  try {
    await Promise.all(Array.from({ length: count }, work));
    return results;
  } finally {
    process.off("exit", stopAll);
    stopAll();
  }
}
