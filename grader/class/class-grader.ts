import { wayOutOf } from "../course/outside.js";
import { gradeAll, type PoolOptions } from "../engine/pool/grade-all.js";
import { type Assignment, starterOf } from "../model/assignment.js";
import type { StudentWork } from "../model/class-download.js";
import { notGraded, type Result } from "../model/result.js";
import type { Submission } from "../model/submission.js";
import { startProgress } from "../support/progress.js";
import { count } from "../support/text.js";
import type { Decisions } from "./decide.js";
import { withMembers } from "./members.js";
import { checkIdsOf } from "./overrides/rules.js";
import { contendersOf } from "./policy/attempts.js";
import { termsFor } from "./policy/terms.js";
import { basisOf } from "./reuse/basis.js";
import { keyOf, reusableIn, sealOf } from "./reuse/seals.js";
import { partOfSlip } from "./slips.js";
import type { GradedWork } from "./stored-class.js";

/** A student's latest work, and the earlier attempts that the policy can make count, for them or for one of their group. */
function submissionsToGrade(work: StudentWork, decisions: Decisions): Submission[] {
  const { policy, scope } = decisions;
  if (!work.submission) return [];
  if (!policy) return [work.submission];
  const contenders = withMembers(work, decisions).flatMap((one) =>
    contendersOf(one, termsFor(one.student, policy, scope.times), policy),
  );
  return [...new Set([work.submission, ...contenders.flatMap(({ attempt }) => attempt?.submission ?? [])])];
}

/** One submission of one student, and what is known of its result so far. */
interface Job {
  submission: Submission;
  key: string;
  result?: Result;
  isRepeatable: boolean;
}

/** Grades a class for an output folder. What that holds a sealed result of is not graded again. */
export class ClassGrader {
  private readonly basis: string;
  private readonly reusable: Map<string, Result>;

  constructor(
    private readonly assignment: Assignment,
    folder: string,
    private readonly pool: PoolOptions,
  ) {
    const { workers, started, ...grading } = pool;
    this.basis = basisOf(assignment, grading);
    this.reusable = reusableIn(folder, this.basis);
  }

  /** The ids of the checks that the solution has. Only a run of the specs tells them, and an earlier one will do. */
  async checks(): Promise<string[]> {
    const { assignment, reusable } = this;
    if (reusable.size === 0)
      return checkIdsOf(await gradeAll(assignment, [assignment.solution ?? starterOf(assignment)]));
    return checkIdsOf([...reusable.values()]).filter((id) => !partOfSlip(id) && !id.endsWith("/called-again"));
  }

  async grade(students: StudentWork[], decisions: Decisions): Promise<{ work: GradedWork[]; notices: string[] }> {
    const jobs = students.map((one) =>
      submissionsToGrade(one, decisions).map((submission): Job => {
        const key = keyOf(one, submission);
        return { submission, key, result: this.reusable.get(key), isRepeatable: this.reusable.has(key) };
      }),
    );
    const all = jobs.flat();
    const fresh = all.filter(({ result }) => !result);
    const wayOut = await this.run(fresh);
    const notices: string[] = [];
    if (fresh.length < all.length) {
      const reused = `${all.length - fresh.length} of ${count(all.length, "result")}`;
      notices.push(`Reused ${reused} from the last run, where the work and the assignment are the same.`);
    }
    if (wayOut)
      notices.push(
        `Every run grades everybody, since the assignment uses ${wayOut}, and so may depend on more than its files.`,
      );
    return { work: students.map((one, at) => this.withResults(one, jobs[at])), notices };
  }

  /** Fills in the jobs. If the assignment's own code keeps every result from being repeatable, it gives the reason. */
  private async run(jobs: Job[]): Promise<string | undefined> {
    if (jobs.length === 0) return undefined;
    const progress = startProgress("Grading", jobs.length);
    const onResult: PoolOptions["onResult"] = (_, at, isRepeatable) => {
      jobs[at].isRepeatable = isRepeatable;
      progress.advance();
    };
    const submissions = jobs.map(({ submission }) => submission);
    const results = await gradeAll(this.assignment, submissions, { ...this.pool, onResult }).finally(progress.end);
    const wayOut = await wayOutOf(this.assignment.code);
    for (const [at, job] of jobs.entries()) {
      job.result = results[at];
      if (wayOut) job.isRepeatable = false;
    }
    return wayOut;
  }

  private withResults(work: StudentWork, jobs: Job[]): GradedWork {
    const resultOf = (wanted?: Submission): Result | undefined =>
      jobs.find(({ submission }) => submission === wanted)?.result;
    return {
      ...work,
      attempts: work.attempts?.map((attempt, at) =>
        at === 0 ? attempt : { ...attempt, result: resultOf(attempt.submission) },
      ),
      result: resultOf(work.submission) ?? notGraded(this.assignment, work.reason ?? "No file was found."),
      seals: jobs.flatMap(({ key, result, isRepeatable }) =>
        result && isRepeatable ? sealOf(this.basis, key, result) : [],
      ),
    };
  }
}
