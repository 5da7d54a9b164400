import { type AssignmentDefinition, approachesOf, DEFAULT_LIMITS, type Limits } from "../../api/definition.js";
import { type Assignment, filesWithRole, providedFiles, withoutTests } from "../../model/assignment.js";
import { UserError } from "../../support/user-error.js";
import { Disk } from "../node/disk.js";
import { type GuestModule, guestModule, linksOf } from "../read/emit.js";
import { Workspace } from "../read/workspace.js";
import { Engine } from "../sandbox/engine.js";
import type { Snapshot } from "../sandbox/heap.js";
import { SOLUTION_MODULE } from "../sandbox/protocol.js";
import { Session } from "../sandbox/session.js";

/** Stands for the loading of the code, where steps are kept by check. */
export const LOADING = "loading";

/** An engine made ready for one assignment. */
export interface GradingContext {
  assignment: Assignment;
  definition: AssignmentDefinition;
  limits: Limits;
  /** How many steps the solution takes to load, once that is known. */
  stepsToLoad?: number;
  /** Reads submissions to it. */
  workspace: Workspace;
  engine: Engine;
  withProvided: Snapshot;
  /** Used only where a function is swapped. */
  withSolution: Snapshot;
}

function providedModules(assignment: Assignment): GuestModule[] {
  const provided = providedFiles(assignment);
  return Object.keys(provided).map((name) => {
    const links = linksOf("provided", name, provided, assignment);
    try {
      return guestModule(`provided/${name}`, provided[name], links);
    } catch (error) {
      throw new UserError(
        `assignments/${assignment.id}/${name} does not parse: ${(error as Error).message}. Fix that line.`,
      );
    }
  });
}

function solutionModules(assignment: Assignment): GuestModule[] {
  if (!assignment.solution) return [];
  const { files } = withoutTests(assignment.solution, assignment);
  const passedOn = Object.entries(assignment.exports).map(
    ([name, { file, isDefault }]) => `export { ${isDefault ? "default" : name} as ${name} } from "./${file}";`,
  );
  const all = { ...files, [SOLUTION_MODULE.replace("solution/", "")]: passedOn.join("") };
  return Object.entries(all).map(([name, source]) =>
    guestModule(`solution/${name}`, source, linksOf("solution", name, all, assignment)),
  );
}

export async function prepareContext(
  assignment: Assignment,
  definition: AssignmentDefinition,
): Promise<GradingContext> {
  const limits = { ...DEFAULT_LIMITS, ...definition.limits };
  const engine = await Engine.start(limits.memoryMegabytes);
  const define = (base: Snapshot, modules: GuestModule[]): Snapshot => {
    const session = new Session(engine, base, DEFAULT_LIMITS);
    for (const { name, script } of modules) session.evaluate(script, name);
    return engine.snapshot();
  };
  const withProvided = define(engine.blank, providedModules(assignment));
  const withSolution = define(withProvided, solutionModules(assignment));
  const workspace = new Workspace(assignment, definition.parts.flatMap(approachesOf));
  return {
    assignment,
    definition,
    limits,
    stepsToLoad: assignment.solutionSteps?.[LOADING],
    workspace,
    engine,
    withProvided,
    withSolution,
  };
}

/** A fresh disk, with the assignment's data files on it. */
export function diskFor(assignment: Assignment): Disk {
  return new Disk(filesWithRole(assignment, "data"));
}
