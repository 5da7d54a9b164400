import type { Task, Test } from "@vitest/runner";
import { UserError } from "../../support/user-error.js";

/** A test of a spec. `suites` are the titles of the `describe`s around it, the outermost first. */
export interface Listed {
  file: string;
  hidden: boolean;
  suites: string[];
  title: string;
  /** Its number among the tests of its file. */
  position: number;
}

/** What vitest allows of a test, but would make a mark depend on more than the student's code. */
function unfitOption({ timeout, concurrent, fails, retry, repeats }: Test): string | undefined {
  const options = { "a time-out": timeout, ".concurrent": concurrent, ".fails": fails, retry, repeats };
  return Object.entries(options).find(([, value]) => value)?.[0];
}

/** The tests that vitest found in a file, but for the skipped. What cannot be graded with is a `UserError`. */
export function testsIn(
  task: Task,
  file: string,
  suites: string[] = [],
): (Pick<Listed, "suites" | "title"> & { task: Test })[] {
  const error = task.result?.errors?.[0];
  if (error && (task.type === "suite" || /\.only/.test(error.message))) {
    if (/\.only/.test(error.message)) throw new UserError(`${file} has a .only, which skips the rest. Take it out.`);
    const isUnimported = /^(describe|test|it|expect|vi|(before|after)(Each|All)) is not defined/.test(error.message);
    const remedy = isUnimported ? 'Import it from "vitest".' : "Fix that, and try again.";
    throw new UserError(`${file} fails outside its tests: ${error.message}. ${remedy}`);
  }
  const unfit = task.type === "test" && unfitOption(task);
  if (unfit)
    throw new UserError(`${file}: the test "${task.name}" has ${unfit}, which grading cannot use. Take it out.`);
  if (task.type === "test")
    return task.mode === "skip" || task.mode === "todo" ? [] : [{ suites, title: task.name, task }];
  return task.tasks.flatMap((inner) => testsIn(inner, file, inner.type === "suite" ? [...suites, inner.name] : suites));
}
