import type { Assignment } from "../model/assignment.js";
import { notGraded, type Result, totalOf } from "../model/result.js";
import { hashOf, type Submission } from "../model/submission.js";
import type { TracedResult, TraceRequest } from "../model/trace.js";
import { groupBy } from "../support/group-by.js";
import { AssignmentFault, UserError } from "../support/user-error.js";
import { diagnose } from "./diagnose/diagnose.js";
import { notesOn } from "./explain/notes.js";
import { showValue } from "./explain/values.js";
import type { Judge, Marking } from "./mark/judge.js";
import type { KindName } from "./mark/kinds/definitions.js";
import { JUDGES } from "./mark/kinds/judges.js";
import { requireFullMarks } from "./mark/solution-check.js";
import type { Platform } from "./platform.js";
import type { ReadOptions } from "./read/analyse.js";
import type { Code } from "./read/code.js";
import { readCode, type TypeWorkLimit } from "./read/read-code.js";
import { Budget } from "./run/budget.js";
import { type GradingContext, LOADING, leaveOutOfSolution, prepareContext } from "./run/context.js";
import { recordingLines, unreachedLines } from "./run/lines-reached.js";
import { Program } from "./run/program.js";
import { Specs } from "./run/specs.js";
import { traceOf } from "./trace/trace.js";

export interface GradeOptions extends ReadOptions {
  /** Adds `unreached` to each result. */
  findUnreached?: boolean;
  /** Adds `firstAnswers` to each result. */
  findFirstAnswers?: boolean;
  /** Adds `steps` and `forgetting` to each result. */
  findSteps?: boolean;
  /** Leaves out the search for the lines that are wrong, which changes no mark. */
  marksOnly?: boolean;
  /** Adds a `trace` of a failed check, in place of that search. */
  trace?: TraceRequest;
}

function firstAnswersIn({ judged }: Marking): Record<string, string> {
  const answers = [...judged].flatMap(([id, { best }]) => {
    const calls = best?.checks.flatMap((check) => check.calls);
    const first = calls?.find(
      ({ name, operation, returned }) => name === id && operation === "call" && returned !== undefined,
    );
    return first ? [[id, showValue(first.returned)]] : [];
  });
  return Object.fromEntries(answers);
}

function stepsIn({ judged, program }: Marking): Record<string, number> {
  const steps = [...judged.values()].flatMap(({ planned, best }) =>
    planned.checks.map(({ id }, at) => [id, best?.checks[at].steps ?? 0]),
  );
  return { [LOADING]: program.load().steps ?? 0, ...Object.fromEntries(steps) };
}

/** Grades submissions to one assignment, within this process. Making one is slow, and using it is quick. */
export class Grader {
  /** Throws a `UserError` if the assignment is at fault, so that its fault is never charged to a student. */
  static async create(assignment: Assignment, platform: Platform): Promise<Grader> {
    const specs = new Specs(assignment, platform);
    const context = await prepareContext(assignment, specs.definition(), platform);
    const judges: Judge[] = [];
    for (const [kind, parts] of groupBy(assignment.parts, (part) => part.kind)) {
      judges.push(await JUDGES[kind as KindName](parts, context, specs));
    }
    const grader = new Grader(context, judges, specs);
    if (assignment.solution) {
      // The solution goes first: a check that it fails must not be put to anyone else.
      const code = readCode(context.workspace, assignment.solution, { skipTypes: true });
      const marking = await grader.mark(
        assignment.solution,
        new Program(context, code, { budget: new Budget(context, "solution") }),
      );
      requireFullMarks(assignment.id, marking);
      const { steps, dropped } = marking.program.load();
      context.stepsToLoad = steps;
      leaveOutOfSolution(context, code, [...dropped.keys()]);
      for (const judge of judges) await judge.learnFrom?.(marking);
    }
    for (const judge of judges) await judge.prepare?.();
    return grader;
  }

  private constructor(
    readonly context: GradingContext,
    private readonly judges: Judge[],
    private readonly specs: Specs,
  ) {}

  /** It never throws: where grading fails, the result is "not graded". */
  async grade(
    submission: Submission,
    options: GradeOptions = {},
    limit: TypeWorkLimit = (work) => work(),
  ): Promise<Result> {
    const hash = hashOf(submission);
    try {
      const code = readCode(this.context.workspace, submission, options, limit);
      return { ...(await this.steadyResultOf(() => this.markAndDiagnose(submission, code, options, limit))), hash };
    } catch (error) {
      const { message } = error as Error;
      const reason =
        error instanceof UserError ? message : `The grader failed, through no fault of the student's: ${message}`;
      return {
        ...notGraded(this.context.assignment, reason),
        ...(error instanceof AssignmentFault && { isAssignmentsFault: true }),
        hash,
      };
    }
  }

  /** CPU time, unlike steps, varies. A check that it stopped counts only if a second run gives the same result. */
  private async steadyResultOf(grade: () => Promise<Result>): Promise<Result> {
    const { meter } = this.context.engine;
    const markOnce = async (): Promise<{ result: Result; overran: boolean }> => {
      const before = meter.cpuOverruns;
      const result = await grade();
      return { result, overran: meter.cpuOverruns > before };
    };
    const first = await markOnce();
    const second = first.overran ? await markOnce() : first;
    if (!second.overran || JSON.stringify(first.result) === JSON.stringify(second.result)) return second.result;
    throw new UserError("It ran out of CPU time, but in different checks on two tries. Grade it again.");
  }

  private async markAndDiagnose(
    submission: Submission,
    code: Code,
    options: GradeOptions,
    limit: TypeWorkLimit,
  ): Promise<TracedResult> {
    const { context, specs } = this;
    const program = options.findUnreached ? recordingLines(context, code) : new Program(context, code);
    const marking = await this.mark(submission, program);
    if (options.trace)
      return { ...this.resultOf(marking, options), trace: await traceOf(marking, specs, options.trace) };
    const reading = { skipTypes: true, typeOverruns: options.typeOverruns };
    const markAgain = (fixed: Submission): Promise<Marking> =>
      this.mark(fixed, new Program(context, readCode(context.workspace, fixed, reading, limit)));
    const diagnosed = await diagnose(marking, {
      specs,
      markAgain,
      limit,
      marksOnly: options.marksOnly || options.findUnreached,
    });
    return this.resultOf({ ...marking, ...diagnosed }, options);
  }

  private async mark(submission: Submission, program: Program): Promise<Marking> {
    const marking: Marking = { submission, program, judged: new Map(), parts: [], helpers: [], notes: [] };
    for (const judge of this.judges) await judge.mark(marking);
    return marking;
  }

  private resultOf(marking: Marking, { findUnreached, findFirstAnswers, findSteps }: GradeOptions): Result {
    const { program, parts, helpers, notes } = marking;
    const { id, maxScore } = this.context.assignment;
    return {
      assignment: id,
      ...totalOf(parts),
      maxScore,
      parts,
      helpers,
      notes: [...notes, ...notesOn(program)],
      ...(findUnreached && { unreached: unreachedLines(program) }),
      ...(findSteps && {
        steps: stepsIn(marking),
        forgetting: [...marking.judged].flatMap(([part, { planned }]) => (planned.forgets ? part : [])),
      }),
      ...(findFirstAnswers && { firstAnswers: firstAnswersIn(marking) }),
    };
  }
}
