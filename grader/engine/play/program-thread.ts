import { parentPort, workerData } from "node:worker_threads";
import { EndOfInput } from "../../api/console/input.js";
import { sleep, standardInputLines } from "../../api/console/standard-input.js";
import { definitionIn } from "../../course/load.js";
import { type Assignment, programOf } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { faultFailure } from "../explain/fault.js";
import { nodePlatform } from "../pool/node-platform.js";
import { MOST_TYPE_OVERRUNS } from "../read/analyse.js";
import { readCode } from "../read/read-code.js";
import { diskFor, prepareContext } from "../run/context.js";
import { PartRun } from "../run/part-run.js";
import { Program } from "../run/program.js";
import { type Fault, faultOf, Stopped } from "../sandbox/fault.js";

export interface Playing {
  assignment: Assignment;
  submission: Submission;
  argv: string[];
  /** Only someone who is watching wants them. */
  takesPauses: boolean;
}

/** Output, or the end. */
export type FromProgram = { shown: string } | { failure?: string };

const LONGEST_PAUSE_MILLISECONDS = 3000;
const { assignment, submission, argv, takesPauses }: Playing = workerData;

function send(message: FromProgram): void {
  parentPort?.postMessage(message);
}

function run(partRun: PartRun, module: string): Fault | undefined {
  let hasInputEnded = false;
  const takeLine = (): string | undefined => {
    const line = standardInputLines()();
    hasInputEnded = line === undefined;
    return line;
  };
  try {
    const session = partRun.open({
      takeLine,
      write: (shown) => send({ shown }),
      pause: (milliseconds) => takesPauses && sleep(Math.min(milliseconds, LONGEST_PAUSE_MILLISECONDS)),
      disk: diskFor(assignment),
    });
    const outcome = session.run({ topic: "main", module, argv });
    // Only the words of an error cross to the guest, and not its class.
    if (outcome.threw && Object(outcome.value).message === new EndOfInput().message) return { kind: "out-of-input" };
    return outcome.threw ? faultOf(outcome) : undefined;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    if (error.fault.kind === "never-settles" && hasInputEnded) return { kind: "out-of-input" };
    return error.fault.kind === "exit" ? undefined : error.fault;
  }
}

async function playProgram(): Promise<void> {
  const context = await prepareContext(assignment, definitionIn(assignment), nodePlatform());
  // Nothing limits the compiler's time in this process, and running the program needs no types.
  const code = readCode(context.workspace, submission, { skipTypes: true, typeOverruns: MOST_TYPE_OVERRUNS });
  const whole = new Program(context, code);
  const file = programOf(assignment) as string;
  const script = code.paths[file];
  if (!assignment.program && !script) throw new UserError(`There is no ${file} to run.`);
  const program = script ? whole.forScript(script) : whole;
  const partRun = new PartRun(program, {}, "play");
  const fault = run(partRun, script ? `student/${script}` : `provided/${file}`);
  if (!fault) return;
  send({ shown: "\n" });
  if (fault.kind === "out-of-input") throw new UserError("The input ended before the program did.");
  const { headline, explanation = "", location } = faultFailure("The program", fault, program, partRun.loaded);
  throw new UserError(`${headline}${location ? ` (${location.file}:${location.line})` : ""}. ${explanation}`);
}

try {
  await playProgram();
  send({});
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  send({ failure: error.message });
}
