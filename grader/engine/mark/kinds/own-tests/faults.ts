import { z } from "zod";
import { type Accepted, readAccepted } from "../../../../course/accepted.js";
import { readList } from "../../../../course/list-file.js";
import { outline } from "../../../../course/outline.js";
import { text } from "../../../../course/schema.js";
import { type Assignment, withoutTests } from "../../../../model/assignment.js";
import { type Change, withChanges } from "../../../../model/change.js";
import { pathsOf } from "../../../../model/course-paths.js";
import type { Submission } from "../../../../model/submission.js";
import { count } from "../../../../support/text.js";
import { UserError } from "../../../../support/user-error.js";

/** The solution with one fault in it. */
export interface FaultyVersion {
  /** To follow "should catch". */
  title: string;
  changes: Change[];
}

/** The teacher's faulty versions. Where there are none, faults are planted, but for the accepted ones. */
export interface Withheld {
  versions: FaultyVersion[];
  accepted: Accepted[];
}

const entry = z.strictObject({
  title: text,
  code: z.string().min(1, "quote a piece of the solution"),
  becomes: z.string(),
});

function versionOf(
  { title, code, becomes }: z.infer<typeof entry>,
  solution: Submission,
  where: string,
): FaultyVersion {
  // Layout is no part of what is looked for, so that the entry outlasts a formatter's line breaks.
  const pattern = new RegExp(code.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "g");
  const changes = Object.entries(solution.files).flatMap(([file, source]) =>
    [...source.matchAll(pattern)].map(({ 0: found, index }) => ({
      file,
      start: index,
      end: index + found.length,
      text: becomes,
    })),
  );
  if (changes.length !== 1) {
    const remedy = changes.length > 0 ? "Quote more of what is around it." : "Copy it from there.";
    throw new UserError(
      `${where}: its "code" must be in the solution once, and is there ${count(changes.length, "time")}. ${remedy}`,
    );
  }
  const [{ file }] = changes;
  outline(withChanges(solution, changes).files[file], `${where}: with its "becomes", ${file}`);
  return { title: `a version in which ${title}`, changes };
}

export function readFaults(assignment: Assignment): Withheld {
  const { id, course } = assignment;
  const file = pathsOf(id).faultyVersions;
  const solution = withoutTests(assignment.solution as Submission, assignment);
  const entries = readList(course, file, entry);
  const versions = entries.map((one, at) => {
    const where = `${file}, entry ${at + 1}`;
    if (entries.findIndex(({ title }) => title === one.title) < at)
      throw new UserError(`${where}: an earlier entry has the same title. Say how they differ.`);
    return versionOf(one, solution, where);
  });
  return { versions, accepted: versions.length > 0 ? [] : readAccepted(course, id) };
}
