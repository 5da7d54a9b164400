import { type AssignmentDefinition, approachesOf, DEFAULT_LIMITS, type Limits } from "../../api/definition.js";
import { type Assignment, filesWithRole, jsonFiles, providedFiles, withoutTests } from "../../model/assignment.js";
import { splice } from "../../model/change.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { compileModule, type GuestModule, teachersSources } from "../compile/module.js";
import { Disk } from "../node/disk.js";
import type { Platform } from "../platform.js";
import type { Code } from "../read/code.js";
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
  platform: Platform;
  limits: Limits;
  /** How many steps the solution takes to load, once that is known. */
  stepsToLoad?: number;
  /** Reads submissions to it. */
  workspace: Workspace;
  engine: Engine;
  withProvided: Snapshot;
  /** Used only where a function is swapped. */
  withSolution: Snapshot;
  /** The teacher's modules that await at their top level, or import one that does. */
  awaiting: ReadonlySet<string>;
}

export interface TeachersModules {
  modules: GuestModule[];
  awaiting: ReadonlySet<string>;
}

function providedModules(assignment: Assignment): TeachersModules {
  const json = jsonFiles(assignment).map((name) => [
    name,
    `module.exports = JSON.parse(${JSON.stringify(assignment.files[name].text)});`,
  ]);
  const files = { ...providedFiles(assignment), ...Object.fromEntries(json) };
  const { sources, awaiting } = teachersSources("provided", files, assignment);
  const modules = sources.map((source) => {
    try {
      return compileModule(source, { awaiting });
    } catch (error) {
      const file = source.name.replace("provided", `assignments/${assignment.id}`);
      throw new UserError(`${file} does not parse: ${(error as Error).message}. Fix that line.`);
    }
  });
  return { modules, awaiting };
}

/** The solution or a faulty version of it, with `SOLUTION_MODULE` to pass on all that it exports. */
export function solutionModules(
  { files }: Submission,
  assignment: Assignment,
  known: Iterable<string>,
  /** By file, the names that it is to export even without saying so. */
  alsoExports: Record<string, string[]> = {},
): TeachersModules {
  const passedOn = Object.entries(assignment.exports)
    .filter(([, { file }]) => file in files)
    .map(([name, { file, isDefault }]) => `export { ${isDefault ? "default" : name} as ${name} } from "./${file}";`);
  const all = { ...files, [SOLUTION_MODULE.replace("solution/", "")]: passedOn.join("") };
  const { sources, awaiting } = teachersSources("solution", all, assignment, known);
  const modules = sources.map((source) =>
    compileModule(source, { awaiting, alsoExports: alsoExports[source.name.replace("solution/", "")] }),
  );
  return { modules, awaiting };
}

function withModules(engine: Engine, base: Snapshot, modules: GuestModule[]): Snapshot {
  const session = new Session(engine, base, DEFAULT_LIMITS);
  for (const { name, script } of modules) session.evaluate(script, name);
  return engine.snapshot();
}

/**
 * The solution is loaded beside a student's code for swaps. If it is a script too, it must do without the statements that its
 * own loading left out, such as those that read input. Its `module.exports` may be one of them.
 */
export function leaveOutOfSolution(context: GradingContext, code: Code, dropped: number[]): void {
  if (dropped.length === 0) return;
  const files: Record<string, string> = {};
  const declared: Record<string, string[]> = {};
  for (const { name, text } of code.files) {
    const own = code.statements.filter(({ file }) => file === name);
    const gone = own.filter((one) => dropped.includes(code.statements.indexOf(one)));
    files[name] = splice(
      text,
      gone.map(({ start, end }) => ({ start, end, text: ";" })),
    );
    if (gone.length > 0) declared[name] = own.flatMap((one) => (gone.includes(one) ? [] : one.names));
  }
  const { modules } = solutionModules({ main: code.main, files }, context.assignment, context.awaiting, declared);
  context.withSolution = withModules(context.engine, context.withProvided, modules);
}

export async function prepareContext(
  assignment: Assignment,
  definition: AssignmentDefinition,
  platform: Platform,
): Promise<GradingContext> {
  const limits = { ...DEFAULT_LIMITS, ...definition.limits };
  const engine = await Engine.start(platform, limits.memoryMegabytes);
  const provided = providedModules(assignment);
  const solution =
    assignment.solution &&
    solutionModules(withoutTests(assignment.solution, assignment), assignment, provided.awaiting);
  const withProvided = withModules(engine, engine.blank, provided.modules);
  const withSolution = withModules(engine, withProvided, solution?.modules ?? []);
  const workspace = new Workspace(assignment, platform, definition.parts.flatMap(approachesOf));
  return {
    assignment,
    definition,
    platform,
    limits,
    stepsToLoad: assignment.solutionSteps?.[LOADING],
    workspace,
    engine,
    withProvided,
    withSolution,
    awaiting: (solution ?? provided).awaiting,
  };
}

/** A fresh disk, with the assignment's data files on it. */
export function diskFor(assignment: Assignment): Disk {
  return new Disk(filesWithRole(assignment, "data"));
}
