import type { Assignment } from "../assignment/assignment.js";
import { notesOn } from "../explain/notes.js";
import { hashOf, type Submission } from "../find/submission.js";
import type { Code } from "../read/code.js";
import { readCode } from "../read/read-code.js";
import { Workspace } from "../read/workspace.js";
import { type Location, notGraded, type Result, sumOfPoints } from "../result/result.js";
import { Program } from "../run/program.js";
import { prepareSetting, type Setting } from "../run/setting.js";
import { Specs } from "../run/specs.js";
import { UserError } from "../support/user-error.js";
import { worksByEffect } from "./helper-use.js";
import { partResult } from "./part-result.js";
import { type Judged, judgeParts } from "./parts.js";
import { type PlannedPart, planParts } from "./plan.js";
import { markRequiredHelpers } from "./required-helpers.js";
import { requireFullMarks } from "./solution-check.js";

export interface GradeOptions {
  /** Leaves out the type check, which costs no marks. */
  skipTypes?: boolean;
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
    return new Grader(await prepareSetting(assignment, definition), specs, plan);
  }

  private constructor(
    readonly setting: Setting,
    private readonly specs: Specs,
    private readonly plan: PlannedPart[],
  ) {
    this.workspace = new Workspace(setting.assignment.provided);
  }

  /** Each submission's code, or what kept it from being read. */
  read(submissions: Submission[], options: GradeOptions = {}): (Code | Error)[] {
    const { graded, provided } = this.setting.assignment;
    const reading = {
      graded,
      provided: Object.keys(provided),
      checkTypes: !options.skipTypes,
      probe: !!options.findUnreached,
    };
    return readCode(this.workspace, submissions, reading);
  }

  /** Gives the results one by one. It throws only a `UserError` about the assignment. */
  async *grade(submissions: Submission[], options: GradeOptions = {}): AsyncGenerator<Result> {
    const { assignment } = this.setting;
    // The solution goes first, once: a check that it fails must not be put to anyone else.
    const untried = this.byEffectInSolution ? undefined : assignment.solution;
    const codes = this.read(untried ? [...submissions, untried] : submissions, options);
    if (untried) await this.trySolution(codes.pop() as Code | Error);
    for (const [at, code] of codes.entries()) {
      const result =
        code instanceof Error ? notGraded(assignment, reasonFor(code)) : await this.markSafely(code, options);
      yield { ...result, hash: hashOf(submissions[at]) };
    }
  }

  private async trySolution(code: Code | Error): Promise<void> {
    if (code instanceof Error) throw code;
    const { result, judged } = await this.mark(code, {});
    requireFullMarks(result, judged);
    this.byEffectInSolution = new Set(
      [...judged].filter(([name, { best }]) => worksByEffect(name, best)).map(([name]) => name),
    );
  }

  /** CPU time, unlike steps, varies. A check that it stopped counts only if a second run gives the same result. */
  private async markSafely(code: Code, options: GradeOptions): Promise<Result> {
    const { assignment, engine } = this.setting;
    const markOnce = async (): Promise<{ result: Result; overran: boolean }> => {
      const before = engine.meter.cpuOverruns;
      const { result } = await this.mark(code, options);
      return { result, overran: engine.meter.cpuOverruns > before };
    };
    try {
      const first = await markOnce();
      const second = first.overran ? await markOnce() : first;
      if (!second.overran || JSON.stringify(first.result) === JSON.stringify(second.result)) return second.result;
      return notGraded(assignment, "It ran out of CPU time, but in different checks on two tries. Grade it again.");
    } catch (error) {
      return notGraded(assignment, reasonFor(error as Error));
    }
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
