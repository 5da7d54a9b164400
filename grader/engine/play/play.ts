import { randomInt } from "node:crypto";
import { on } from "node:events";
import { readSubmission } from "../../intake/read-submission.js";
import { programOf } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { builtFile } from "../../support/kit.js";
import { UserError } from "../../support/user-error.js";
import { loadAssignment } from "../load-assignment.js";
import { threadForEngine } from "../pool/engine-thread.js";
import type { FromProgram, Playing } from "./program-thread.js";
import { terminalWriter } from "./terminal-writer.js";

const SEEDS = 1000;

/** Runs an assignment's program, or the student's script, in the sandbox, on this process's own input and output. */
export async function play(id: string, path: string | undefined, argv: string[]): Promise<void> {
  const assignment = await loadAssignment(id);
  if (!programOf(assignment))
    throw new UserError(`${id} has no program to play. Its definition can name one, as "program".`);
  const submission = path === undefined ? (assignment.solution as Submission) : await readSubmission(path, assignment);
  // Chance is fixed inside the sandbox, so a new seed has to come from here.
  const words = argv.length === 0 && assignment.program ? [`${randomInt(SEEDS)}`] : argv;
  const playing: Playing = { assignment, submission, argv: words, takesPauses: !!process.stdout.isTTY };
  const thread = threadForEngine(builtFile("engine/play/program-thread.js"), playing);
  const write = terminalWriter();
  for await (const [message] of on(thread, "message") as AsyncIterable<[FromProgram]>) {
    if ("shown" in message) write(message.shown);
    else if (message.failure === undefined) return;
    else throw new UserError(message.failure);
  }
}
