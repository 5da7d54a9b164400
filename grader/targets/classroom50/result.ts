import type { Assignment } from "../../model/assignment.js";
import type { PartResult } from "../../model/result.js";
import { UserError } from "../../support/user-error.js";

interface Test {
  "test-name": string;
  passed: boolean;
  score: number;
  "max-score": number;
}

type Mark = Pick<PartResult, "id" | "score" | "maxScore" | "isMarkedLater">;
type Environment = Record<string, string | undefined>;

/** Classroom 50 takes whole numbers only. Rounding never gives full marks to a part that has lost some. */
function testOf({ id, score, maxScore }: Mark): Test {
  const most = Math.max(Math.round(maxScore), Math.sign(maxScore));
  const passed = score >= maxScore;
  return { "test-name": id, passed, score: passed ? most : Math.min(Math.round(score), most - 1), "max-score": most };
}

function required(name: string, environment: Environment): string {
  const value = environment[name];
  if (value) return value;
  throw new UserError(`${name} is not set. Classroom 50's runner sets it when it starts autograder.py.`);
}

export function noMarks({ parts }: Assignment): Mark[] {
  return parts.map(({ id, points, runsAs }) => ({
    id,
    score: 0,
    maxScore: points,
    isMarkedLater: runsAs === "tests" || undefined,
  }));
}

/** The content of `result.json`, with a test for each part. */
export function classroom50Result(marks: Mark[], submitted: Date, environment: Environment): object {
  const tests = marks.filter(({ isMarkedLater }) => !isMarkedLater).map(testOf);
  const sum = (field: "score" | "max-score"): number => tests.reduce((total, test) => total + test[field], 0);
  const commit = required("COMMIT_URL", environment);
  return {
    schema: "classroom50/result/v1",
    classroom: required("CLASSROOM", environment),
    assignment: required("ASSIGNMENT", environment),
    submission: required("SUBMISSION_TAG", environment),
    commit,
    release: required("RELEASE_URL", environment),
    review: environment.REVIEW_URL || commit,
    datetime: submitted.toISOString().replace(/\.\d+Z$/, "Z"),
    score: sum("score"),
    "max-score": sum("max-score"),
    tests,
  };
}
