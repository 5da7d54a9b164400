import { randomInt } from "node:crypto";
import { EndOfInput } from "../../api/console/input.js";
import { sleep, standardInputLines } from "../../api/console/standard-input.js";
import { hasClassNamed } from "../../course/bundle.js";
import { definitionIn } from "../../course/load.js";
import { readSubmission } from "../../intake/read-submission.js";
import { providedFiles } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { faultFailure } from "../explain/fault.js";
import { loadAssignment } from "../load-assignment.js";
import { MOST_TYPE_OVERRUNS } from "../read/analyse.js";
import { readCode } from "../read/read-code.js";
import { Workspace } from "../read/workspace.js";
import { Attempt, faultOf } from "../run/attempt.js";
import { prepareContext } from "../run/context.js";
import { Program } from "../run/program.js";
import { type Fault, Stopped } from "../sandbox/fault.js";
import { terminalWriter } from "./terminal-writer.js";

const LONGEST_PAUSE_MILLISECONDS = 3000;
const SEEDS = 1000;

function run(attempt: Attempt, module: string, argv: string[]): Fault | undefined {
  try {
    const session = attempt.open({
      takeLine: standardInputLines(),
      write: terminalWriter(),
      pause: (milliseconds) => process.stdout.isTTY && sleep(Math.min(milliseconds, LONGEST_PAUSE_MILLISECONDS)),
    });
    const outcome = session.run({ topic: "main", module, argv });
    if (outcome.threw && hasClassNamed(outcome.value, EndOfInput.name)) return { kind: "out-of-input" };
    return outcome.threw ? faultOf(outcome) : undefined;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return error.fault.kind === "exit" ? undefined : error.fault;
  }
}

/** Runs an assignment's program in the sandbox, on this process's own input and output. */
export async function play(id: string, path: string | undefined, argv: string[]): Promise<void> {
  const assignment = await loadAssignment(id);
  if (!assignment.program)
    throw new UserError(`${id} has no program to play. Its definition can name one, as "program".`);
  const submission = path === undefined ? (assignment.solution as Submission) : await readSubmission(path, assignment);
  // Nothing limits the compiler's time in this process, and running the program needs no types.
  const reading = { skipTypes: true, typeOverruns: MOST_TYPE_OVERRUNS };
  const code = readCode(new Workspace(providedFiles(assignment), assignment.graded), submission, reading);
  const program = new Program(await prepareContext(assignment, definitionIn(assignment)), code);
  const attempt = new Attempt(program, {}, "play");
  // Chance is fixed inside the sandbox, so a new seed has to come from here.
  const fault = run(attempt, `provided/${assignment.program}`, argv.length > 0 ? argv : [`${randomInt(SEEDS)}`]);
  if (!fault) return;
  process.stdout.write("\n");
  if (fault.kind === "out-of-input") throw new UserError("The input ended before the program did.");
  const { headline, explanation = "", location } = faultFailure("The program", fault, program, attempt.loaded);
  throw new UserError(`${headline}${location ? ` (${location.file}:${location.line})` : ""}. ${explanation}`);
}
