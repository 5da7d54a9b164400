import type { Assignment } from "../../model/assignment.js";
import { providedFiles } from "../../model/assignment.js";
import { type Location, notGraded, type Result, sumOfPoints } from "../../model/result.js";
import { hashOf, type Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { notesOn } from "../explain/notes.js";
import type { Code } from "../read/code.js";
import { readCode, type TypeWorkLimit } from "../read/read-code.js";
import { Workspace } from "../read/workspace.js";
import { Program } from "../run/program.js";
import { prepareSetting, type Setting } from "../run/setting.js";
import { Specs } from "../run/specs.js";
import { neverVaries } from "./constant.js";
import { worksByEffect } from "./helper-use.js";
import { partResult } from "./part-result.js";
import { type Judged, judgeParts } from "./parts.js";
import { type PlannedPart, planParts } from "./plan.js";
import { markRequiredHelpers } from "./required-helpers.js";
import { requireFullMarks } from "./solution-check.js";

export interface GradeOptions {
  /** Leaves out the type check, which costs no marks. */
  skipTypes?: boolean;
  /** How many workers were lost to this submission's types. See `ReadOptions`. */
  typeOverruns?: number;
  /** Adds `unreached` to each result. */
  findUnreached?: boolean;
}

function unreachedIn({ code, reached }: Program): Location[] {
  const lines = code.probes.filter((_, probe) => !reached.has(probe));
  return lines.filter(
    (line, at) => lines.findIndex((other) => other.file === line.file && other.line === line.line) === at,
  );
}

/** Grades submissions to one assignment, within this process. Making one is slow, and using it is quick. */
export class Grader {
  private readonly workspace: Workspace;
  private byEffectInSolution: ReadonlySet<string> | undefined;

  /** Throws a `UserError` if the assignment is at fault, so that its fault is never charged to a student. */
  static async create(assignment: Assignment): Promise<Grader> {
    const specs = new Specs(assignment);
    const definition = specs.definition();
    const plan = planParts(assignment.id, definition, await specs.list());
    const grader = new Grader(await prepareSetting(assignment, definition), specs, plan);
    // The solution goes first: a check that it fails must not be put to anyone else.
    if (assignment.solution) await grader.trySolution(assignment.solution);
    return grader;
  }

  private constructor(
    readonly setting: Setting,
    private readonly specs: Specs,
    private plan: PlannedPart[],
  ) {
    this.workspace = new Workspace(providedFiles(setting.assignment));
  }

  /** It never throws: where grading fails, the result is "not graded". */
  async grade(submission: Submission, options: GradeOptions = {}, limit?: TypeWorkLimit): Promise<Result> {
    let result: Result;
    try {
      result = await this.markSteadily(this.read(submission, options, limit), options);
    } catch (error) {
      result = notGraded(this.setting.assignment, reasonFor(error as Error));
    }
    return { ...result, hash: hashOf(submission) };
  }

  private read(submission: Submission, options: GradeOptions, limit?: TypeWorkLimit): Code {
    const { graded } = this.setting.assignment;
    const reading = {
      graded,
      checkTypes: !options.skipTypes,
      typeOverruns: options.typeOverruns,
      probe: !!options.findUnreached,
    };
    return readCode(this.workspace, submission, reading, limit);
  }

  private async trySolution(solution: Submission): Promise<void> {
    const { result, judged } = await this.mark(this.read(solution, { skipTypes: true }), {});
    requireFullMarks(result, judged);
    this.byEffectInSolution = new Set(
      [...judged].filter(([name, { best }]) => worksByEffect(name, best)).map(([name]) => name),
    );
    this.plan = this.plan.map((planned) => {
      const { id } = planned.part;
      return { ...planned, solutionVaries: !neverVaries(id, judged.get(id)?.best?.checks ?? []) };
    });
  }

  /** CPU time, unlike steps, varies. A check that it stopped counts only if a second run gives the same result. */
  private async markSteadily(code: Code, options: GradeOptions): Promise<Result> {
    const { assignment, engine } = this.setting;
    const markOnce = async (): Promise<{ result: Result; overran: boolean }> => {
      const before = engine.meter.cpuOverruns;
      const { result } = await this.mark(code, options);
      return { result, overran: engine.meter.cpuOverruns > before };
    };
    const first = await markOnce();
    const second = first.overran ? await markOnce() : first;
    if (!second.overran || JSON.stringify(first.result) === JSON.stringify(second.result)) return second.result;
    return notGraded(assignment, "It ran out of CPU time, but in different checks on two tries. Grade it again.");
  }

  private async mark(code: Code, options: GradeOptions): Promise<{ result: Result; judged: Map<string, Judged> }> {
    const { specs, plan, setting, byEffectInSolution } = this;
    const { assignment, definition } = setting;
    const program = new Program(setting, code);
    const judged = await judgeParts(specs, plan, program);
    const unreached = options.findUnreached && { unreached: unreachedIn(program) };
    const parts = plan.map(({ part }) => partResult(judged.get(part.id) as Judged, code));
    const required = definition.requiredHelpers;
    const entry = parts.find(({ id }) => id === required?.entry);
    const marks =
      required && entry && (await markRequiredHelpers(required, { specs, program, judged, byEffectInSolution }, entry));
    if (marks) parts.push(marks.part);
    const score = sumOfPoints(parts.map((part) => part.score));
    const { id, maxScore } = assignment;
    const result = {
      assignment: id,
      score,
      maxScore,
      parts,
      helpers: marks?.helpers ?? [],
      notes: notesOn(program),
      ...unreached,
    };
    return { result, judged };
  }
}

function reasonFor(error: Error): string {
  return error instanceof UserError
    ? error.message
    : `The grader failed, through no fault of the student's: ${error.message}`;
}
