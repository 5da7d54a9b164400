import { parentPort, workerData } from "node:worker_threads";
import { sleep, standardInputLines } from "../../api/console/standard-input.js";
import { definitionIn } from "../../course/load.js";
import { type Assignment, programOf } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { nodePlatform } from "../pool/node-platform.js";
import { diskFor, prepareContext } from "../run/context.js";
import { INPUT_ENDED, LONGEST_PAUSE_MILLISECONDS, Playable, type Player } from "./run-program.js";

export interface Playing {
  assignment: Assignment;
  submission: Submission;
  argv: string[];
  /** Only someone who is watching wants them. */
  takesPauses: boolean;
}

/** Output, or the end. */
export type FromProgram = { shown: string } | { failure?: string };

const { assignment, submission, argv, takesPauses }: Playing = workerData;

function send(message: FromProgram): void {
  parentPort?.postMessage(message);
}

async function playProgram(): Promise<void> {
  const context = await prepareContext(assignment, definitionIn(assignment), nodePlatform());
  const terminal: Player = {
    takeLine: () => standardInputLines()(),
    write: (shown) => send({ shown }),
    pause: (milliseconds) => takesPauses && sleep(Math.min(milliseconds, LONGEST_PAUSE_MILLISECONDS)),
    disk: diskFor(assignment),
  };
  const stop = new Playable(context, submission, programOf(assignment) as string).run(terminal, { argv });
  if (!stop) return;
  send({ shown: "\n" });
  if (stop === "out-of-input") throw new UserError(INPUT_ENDED);
  const { headline, explanation = "", location } = stop;
  throw new UserError(`${headline}${location ? ` (${location.file}:${location.line})` : ""}. ${explanation}`);
}

try {
  await playProgram();
  send({});
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  send({ failure: error.message });
}
