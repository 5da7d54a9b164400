import { starterOf } from "../../model/assignment.js";
import { readCode } from "../read/read-code.js";
import type { GradingContext } from "../run/context.js";
import { Program } from "../run/program.js";
import type { Marking } from "./judge.js";

/** The starter, ready to run, if it is more than stubs. */
export function workingStarterOf(context: GradingContext): Pick<Marking, "submission" | "program"> | undefined {
  const { assignment, workspace } = context;
  if (!Object.values(assignment.files).some(({ hasWorkingCode }) => hasWorkingCode)) return undefined;
  const submission = starterOf(assignment);
  return { submission, program: new Program(context, readCode(workspace, submission, { skipTypes: true })) };
}
