import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bringIn } from "../../grader/course/new/existing/bring-in.js";
import { draftOf } from "../../grader/course/new/existing/draft.js";
import { Exercise } from "../../grader/course/new/existing/exercise.js";
import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { PART_KINDS } from "../../grader/engine/mark/kinds/definitions.js";
import { gradeAll } from "../../grader/engine/pool/grade-all.js";
import { scratchFolder } from "./scratch.js";
import { edited } from "./submissions.js";

/** The flags for an invented exercise, from its files' names. */
function givenIn(files) {
  const named = (pattern) => Object.keys(files).filter((path) => pattern.test(path));
  return {
    solution: named(/answer\./)[0],
    tests: named(/\.test\./),
    starter: named(/start\./)[0],
    readme: named(/\.md$/)[0],
  };
}

/** What `new` would write for the assignment "task", before it tries it. */
export function drafted(files, given = {}) {
  const exercise = new Exercise("task", { ...givenIn(files), ...given }, scratchFolder(files));
  const draft = draftOf(exercise, { tooHeavy: new Set(), given: [], starterPasses: false });
  return {
    parts: draft.parts,
    files: Object.fromEntries(draft.files),
    spec: draft.files.get("tests/task/public.spec.ts"),
  };
}

const grade = (assignment, submissions) => gradeAll(assignment, submissions, { skipTypes: true, marksOnly: true });

/** Runs `new` in a folder with these files. `gradeEdited` grades the solution after some edits. */
export async function broughtIn(files, course = scratchFolder(files)) {
  const made = await bringIn("task", givenIn(files), course, { kinds: PART_KINDS, grade });
  const assignment = await loadAssignment("task", { from: course });
  const { main, files: own } = assignment.solution;
  return {
    ...made,
    read: (path) => readFileSync(join(course, path), "utf8"),
    gradeEdited: async (...edits) =>
      (await grade(assignment, [{ main, files: { ...own, [main]: edited(own[main], ...edits) } }]))[0],
  };
}
