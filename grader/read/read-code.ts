import { hashOf, type Submission } from "../find/submission.js";
import { analyse, type Parsed, type ReadOptions } from "./analyse.js";
import type { Code } from "./code.js";
import { isJavaFile } from "./java.js";
import { recover } from "./recover.js";
import { canShareProgram, type Workspace } from "./workspace.js";

function parseSubmission(submission: Submission, index: number, graded: readonly string[]): Parsed {
  const hash = hashOf(submission).slice(0, 20);
  const isJava = isJavaFile(submission.files[submission.main]);
  const recovered = Object.entries(submission.files).map(
    ([name, source]) => [name, recover(name, isJava ? "" : source, graded)] as const,
  );
  return {
    name: `${hash}-${index}`,
    hash,
    main: submission.main,
    files: Object.fromEntries(recovered.map(([name, { text }]) => [name, text])),
    cuts: Object.fromEntries(recovered.map(([name, { cuts }]) => [name, cuts])),
    isJava,
  };
}

function attempt<Value>(run: () => Value): Value | Error {
  try {
    return run();
  } catch (error) {
    return error as Error;
  }
}

/** Reads each submission's code. Where that fails, the error takes its place, and the others are not affected. */
export function readCode(workspace: Workspace, submissions: Submission[], options: ReadOptions): (Code | Error)[] {
  const parsed = submissions.map((submission, index) =>
    attempt(() => parseSubmission(submission, index, options.graded)),
  );
  const sharing = parsed.filter((one): one is Parsed => !(one instanceof Error) && canShareProgram(one));
  const shared = new Map<Parsed, Code>();
  // A checker that has thrown cannot be trusted, so after that the rest are read alone.
  attempt(() => {
    const program = sharing.length > 0 ? workspace.open(sharing) : undefined;
    for (const one of sharing) if (program) shared.set(one, analyse(program, one, options));
  });
  return parsed.map((one) => {
    if (one instanceof Error) return one;
    const code = shared.get(one) ?? attempt(() => analyse(workspace.open([one]), one, options));
    // Types cost no marks, so types that overwhelm the checker must not keep a submission from being graded.
    return code instanceof Error
      ? attempt(() => analyse(workspace.open([one]), one, { ...options, checkTypes: false }))
      : code;
  });
}
