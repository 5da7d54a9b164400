import { type Assignment, pathIn, scriptsOf, withoutTests } from "../../model/assignment.js";
import { hashOf, type Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { analyse, MOST_TYPE_OVERRUNS, type Parsed, type ReadOptions } from "./analyse.js";
import type { Code } from "./code.js";
import { isJavaFile } from "./recovery/java.js";
import { recover, recoverScript } from "./recovery/recover.js";
import type { Workspace } from "./workspace.js";

/** Runs the work in which the compiler looks at types. Types can take any time, so a worker limits it. */
export type TypeWorkLimit = <Value>(work: () => Value) => Value;

function parseSubmission(submission: Submission, assignment: Assignment): Parsed {
  const isJava = isJavaFile(submission.files[submission.main]);
  const scripts = scriptsOf(assignment).map((name) => pathIn(submission, name, assignment));
  const recovered = Object.entries(submission.files).map(([name, source]) => {
    const read = scripts.includes(name) ? recoverScript : recover;
    return [name, read(name, isJava ? "" : source, assignment.graded)] as const;
  });
  return {
    hash: hashOf(submission).slice(0, 20),
    main: submission.main,
    files: Object.fromEntries(recovered.map(([name, { text }]) => [name, text])),
    cuts: Object.fromEntries(recovered.map(([name, { cuts }]) => [name, cuts])),
    trees: recovered.flatMap(([, { tree }]) => tree ?? []),
    isJava,
    javascript: submission.javascript ?? [],
  };
}

/** Throws a `UserError` if the submission is past a limit. */
export function readCode(
  workspace: Workspace,
  submission: Submission,
  options: ReadOptions,
  limit: TypeWorkLimit = (work) => work(),
): Code {
  const parsed = parseSubmission(withoutTests(submission, workspace.assignment), workspace.assignment);
  for (let typeOverruns = options.typeOverruns ?? 0; ; typeOverruns++) {
    const program = workspace.open(parsed.files, typeOverruns === 0 ? parsed.trees : [], parsed.javascript);
    const work = (): Code => analyse(workspace, program, parsed, { ...options, typeOverruns });
    try {
      return typeOverruns < MOST_TYPE_OVERRUNS ? limit(work) : work();
    } catch (error) {
      // Types can overflow the compiler's stack too.
      if (error instanceof UserError || typeOverruns >= MOST_TYPE_OVERRUNS) throw error;
    }
  }
}
