import { type AssignmentDefinition, DEFAULT_LIMITS, type Limits } from "../../api/definition.js";
import { type Assignment, providedFiles } from "../../model/assignment.js";
import { UserError } from "../../support/user-error.js";
import { type GuestModule, guestModule, linksOf } from "../read/emit.js";
import { Engine } from "../sandbox/engine.js";
import type { Snapshot } from "../sandbox/heap.js";
import { GRADED_MODULE } from "../sandbox/protocol.js";
import { Session } from "../sandbox/session.js";

/** An engine made ready for one assignment. */
export interface GradingContext {
  assignment: Assignment;
  definition: AssignmentDefinition;
  limits: Limits;
  engine: Engine;
  withProvided: Snapshot;
  /** Used only where a function is swapped. */
  withSolution: Snapshot;
}

function providedModules(assignment: Assignment): GuestModule[] {
  const { id, mainFile } = assignment;
  const provided = providedFiles(assignment);
  return Object.keys(provided).map((name) => {
    const toStudent = Object.fromEntries(
      ["", ".js", ".ts"].map((ending) => [`./${mainFile.replace(/\.ts$/, ending)}`, GRADED_MODULE]),
    );
    const links = { ...linksOf("provided", name, provided, Object.keys(provided)), ...toStudent };
    try {
      return guestModule(`provided/${name}`, provided[name], links);
    } catch (error) {
      throw new UserError(`assignments/${id}/${name} does not parse: ${(error as Error).message}. Mend that line.`);
    }
  });
}

function solutionModules(assignment: Assignment): GuestModule[] {
  const { solution } = assignment;
  return Object.entries(solution?.files ?? {}).map(([name, source]) => {
    const links = linksOf("solution", name, solution?.files ?? {}, Object.keys(providedFiles(assignment)));
    return guestModule(`solution/${name === solution?.main ? "<main>" : name}`, source, links);
  });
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
  return { assignment, definition, limits, engine, withProvided, withSolution };
}
