import type { ClassEntry } from "../../model/class-results.js";
import { type Problem, problemsOf } from "../../model/problems.js";
import type { Failure, FailureKind } from "../../model/result.js";

export interface CommonMistake {
  title: string;
  /** Each once, in the order given. */
  students: ClassEntry[];
  /** The first student's failure. */
  example: Failure;
  /** The checks that it fails, by the ids that a waiver takes. */
  checks: Set<string>;
}

/** The lesson is the same wherever in the file these happen. */
const ANYWHERE: Partial<Record<FailureKind, string>> = {
  java: "Java in a TypeScript file",
  "syntax-error": "A syntax error",
  misspelled: "A misspelled function name",
  missing: "A function is missing",
  "not-written": "A function is left unwritten",
  "unsupported-import": "An import that is not available",
};

/** These follow the part's name. Their headlines quote the student, so would split one mistake into many. */
const IN_A_PART: Partial<Record<FailureKind, string>> = {
  constant: "gives the same answer whatever its input",
  crash: "crashes",
  "endless-loop": "loops for ever",
  recursion: "calls itself without end",
  memory: "runs out of memory",
  "too-much-output": "prints without end",
  "unexpected-read": "reads input when it should not",
  exit: "ends the program early",
};

function titleOf({ failure, parts: [part] }: Problem): string {
  const inPart = IN_A_PART[failure.kind];
  return failure.mistake?.title ?? ANYWHERE[failure.kind] ?? (inPart ? `${part} ${inPart}` : failure.headline);
}

/** What went wrong across a class, the mistake that most students made first. */
export function commonMistakes(entries: readonly ClassEntry[]): CommonMistake[] {
  const mistakes = new Map<string, CommonMistake>();
  for (const entry of entries) {
    for (const problem of problemsOf(entry)) {
      const title = titleOf(problem);
      const mistake: CommonMistake = mistakes.get(title) ?? {
        title,
        students: [],
        example: problem.failure,
        checks: new Set(),
      };
      if (mistake.students.at(-1) !== entry) mistake.students.push(entry);
      for (const { id } of problem.checks) mistake.checks.add(id);
      mistakes.set(title, mistake);
    }
  }
  return [...mistakes.values()].sort((a, b) => b.students.length - a.students.length);
}
