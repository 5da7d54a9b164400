import { readdirSync, statSync } from "node:fs";
import { loadAssignment } from "../../engine/load-assignment.js";
import { gradeAll } from "../../engine/pool/grade-all.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { writeNewFiles } from "../../support/write-new.js";
import { type HandoutOptions, handoutFiles } from "./files.js";

/** An empty clone, or a folder that Finder or Explorer has looked at, holds nobody's work. */
const NOT_WORK = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

function requireEmpty(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new UserError(`${folder} is a file. Name a new or empty folder with --out.`);
  const held = stats ? readdirSync(folder).filter((name) => !NOT_WORK.test(name)) : [];
  if (held.length === 0) return;
  const examples = listed(held.length > 3 ? [...held.slice(0, 3), "more"] : held);
  throw new UserError(
    `${folder} already holds ${examples}, which may be someone's work. Name a new or empty folder with --out.`,
  );
}

export async function writeHandout(id: string, folder: string, options: HandoutOptions): Promise<void> {
  if (folder === "") throw new UserError("--out is empty. Name a new or empty folder.");
  requireEmpty(folder);
  const files = await handoutFiles(id, options);
  // A handout has no solution to try its checks on, so a faulty check would be put down to the student.
  const assignment = await loadAssignment(id, { from: options.from, publicOnly: !options.allChecks });
  await gradeAll(assignment, assignment.solution ? [assignment.solution] : [], { skipTypes: true });
  writeNewFiles(folder, files);
}
