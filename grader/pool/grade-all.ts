import { availableParallelism, totalmem } from "node:os";
import type { Assignment } from "../assignment/assignment.js";
import type { Submission } from "../find/submission.js";
import type { GradeOptions } from "../mark/grader.js";
import { notGraded, type Result } from "../result/result.js";
import { UserError } from "../support/user-error.js";
import { GradingWorker, WorkerLost } from "./worker.js";

export interface PoolOptions extends GradeOptions {
  workers?: number;
  onResult?: (result: Result, index: number) => void;
  /** Workers that were started ahead, while the assignment was being read. They are stopped along with the others. */
  started?: GradingWorker[];
  /** How long a worker may say nothing before it is given up. That can never lower a mark. */
  silenceSeconds?: number;
}

/** The one `UserError` of grading that is about the machine and not about the assignment. */
export class CannotRunHere extends UserError {}

interface Job {
  indexes: number[];
  /** How many workers were lost while this submission was in hand. */
  losses: number;
}

/** This many share one type checker. Each new checker starts cold, and undoes some of V8's optimising too. */
const LARGEST_JOB = 120;
const SMALLEST_JOB = 8;
const SHARE_IN_A_JOB = 0.7;
const MOST_CHARACTERS_IN_A_JOB = 500_000;
/** Starting a worker costs about as much as grading this many. */
const SUBMISSIONS_WORTH_A_WORKER = 12;
const BYTES_PER_WORKER = 600e6;
const SILENCE_SECONDS = 120;
/** The last two tries are made without the type check, which can be made to take any time and memory, and costs no marks. */
const TRIES = 4;

function sizeOf({ files }: Submission): number {
  return Object.values(files).reduce((sum, source) => sum + source.length, 0);
}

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
  const { onResult, started = [], findUnreached, silenceSeconds = SILENCE_SECONDS } = options;
  const count = Math.max(1, Math.min(options.workers ?? defaultWorkers(submissions.length), submissions.length));
  const results: Result[] = new Array(submissions.length);
  const idle = [...started];
  const workers = [...started];
  const retries: Job[] = [];
  let next = 0;
  let hopeless = 0;
  let graded = 0;
  let isOver = false;

  /** Jobs shrink towards the end, so that all workers finish together. */
  const nextJob = (): Job | undefined => {
    if (retries.length > 0 || next === submissions.length) return retries.shift();
    const fairShare = (submissions.length - next) / count;
    const most =
      count === 1
        ? LARGEST_JOB
        : Math.min(LARGEST_JOB, Math.max(fairShare * SHARE_IN_A_JOB, Math.min(fairShare, SMALLEST_JOB)));
    const indexes: number[] = [];
    for (let room = MOST_CHARACTERS_IN_A_JOB; indexes.length < most && next < submissions.length && room > 0; next++) {
      indexes.push(next);
      room -= sizeOf(submissions[next]);
    }
    return { indexes, losses: 0 };
  };
  const finish = (index: number, result: Result): void => {
    results[index] = result;
    onResult?.(result, index);
  };
  const recoverFrom = (loss: WorkerLost, { indexes, losses }: Job): void => {
    const left = indexes.filter((index) => !results[index]);
    if (losses + 1 < TRIES)
      return void retries.push(...left.map((index) => ({ indexes: [index], losses: losses + 1 })));
    if (++hopeless >= 3 && graded === 0)
      throw new CannotRunHere(`The grader cannot run here: ${loss.message}. Try installing it again.`);
    for (const index of left)
      finish(index, notGraded(assignment, `The grader failed on this submission: ${loss.message}.`));
  };

  const work = async (): Promise<void> => {
    let worker: GradingWorker | undefined;
    for (let job = nextJob(); job && !isOver; job = nextJob()) {
      if (!worker?.isAlive) worker = idle.pop() ?? workers[workers.push(new GradingWorker()) - 1];
      const waiting = [...job.indexes];
      const batch = waiting.map((index) => ({ main: submissions[index].main, files: submissions[index].files }));
      const skipTypes = options.skipTypes || job.losses >= TRIES - 2;
      try {
        await worker.grade(
          { assignment, submissions: batch, options: { skipTypes, findUnreached }, silenceSeconds },
          (result) => {
            graded++;
            finish(waiting.shift() as number, result);
          },
        );
      } catch (error) {
        if (!(error instanceof WorkerLost)) throw error;
        if (!isOver) recoverFrom(error, job);
      }
    }
  };

  const stopAll = (): void => {
    isOver = true;
    for (const worker of workers) worker.stop();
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
