import { resolve } from "node:path";
import { type Assignment, studentFiles } from "../../../model/assignment.js";
import { KIT_ROOT } from "../../../support/kit.js";
import { listed, oneLine } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import type { Files } from "../../../support/write-new.js";
import { filesOf, type HandoutOptions, loadAndProve } from "../files.js";
import { RUNTIME_FOLDER } from "../project.js";
import { applyUpdate } from "./apply.js";
import { readEarlier } from "./earlier.js";
import { type Plan, planUpdate } from "./plan.js";
import { isForSelfStudy } from "./self-study.js";

function sourceOf({ id, course }: Assignment): string {
  return resolve(course) === resolve(KIT_ROOT) ? `the built-in ${id}` : `${id} in ${course}`;
}

/** Brings a handout that is already out up to date with its assignment, and gives what there is to say about that. */
export async function updateHandout(folder: string, options: HandoutOptions & { id?: string }): Promise<string[]> {
  const earlier = readEarlier(folder);
  if (options.id !== undefined && options.id !== earlier.id)
    throw new UserError(`${folder} is a handout of ${oneLine(earlier.id)}, and not of ${options.id}.`);
  const allChecks = options.allChecks || (await isForSelfStudy(folder, earlier, options.from));
  const assignment = await loadAndProve(earlier.id, { ...options, allChecks });
  const planFor = (files: Files): Plan => planUpdate(folder, earlier, files, studentFiles(assignment));
  // What is left alone must stay out of the new record, or the next update would take it for ours.
  const plan = planFor(filesOf(assignment, planFor(filesOf(assignment)).leftAlone));
  const copies = applyUpdate(folder, plan);
  const written = [...plan.toWrite.keys()].map((path) =>
    path.startsWith(`${RUNTIME_FOLDER}/`) ? RUNTIME_FOLDER : path,
  );
  return [
    written.length === 0
      ? `${folder} is up to date with ${sourceOf(assignment)}.`
      : `Updated ${folder} from ${sourceOf(assignment)}: ${listed([...new Set(written)].sort())}.`,
    ...plan.leftAlone.map(
      (path) => `${path} is the student's and was left as it is, though a new handout has another.`,
    ),
    ...(copies
      ? [`In case they held changes, the old ${listed([...plan.toKeep.keys()])} can be found in ${copies}.`]
      : []),
    ...(plan.toWrite.has("package-lock.json") ? ["Whoever works in it needs to run npm install again."] : []),
  ];
}
