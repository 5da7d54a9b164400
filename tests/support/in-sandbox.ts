import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { nodePlatform } from "../../grader/engine/pool/node-platform.js";
import { readCode } from "../../grader/engine/read/read-code.js";
import { prepareContext } from "../../grader/engine/run/context.js";
import { PartRun } from "../../grader/engine/run/part-run.js";
import { Program } from "../../grader/engine/run/program.js";
import { Specs } from "../../grader/engine/run/specs.js";

const platform = nodePlatform();
const assignment = await loadAssignment("tip-split");
export const context = await prepareContext(assignment, new Specs(assignment, platform).definition(), platform);
const main = assignment.mainFile;

/** Runs a script as a student's is run. Gives what it printed, and how it was stopped, if it was. */
export function inSandbox(source, others = {}) {
  const code = readCode(
    context.workspace,
    { main, files: { [main]: source, ...others } },
    { skipTypes: true, typeOverruns: 2 },
  );
  const dialogue = { name: main, isScript: true, args: [], input: [], answers: {}, endsInput: true };
  const { pieces, fault } = new PartRun(new Program(context, code), {}, "test").play(dialogue);
  return { output: pieces.join(""), fault };
}
