import { join } from "node:path";
import type { RunOutcome } from "../report/class-summary.js";
import { fileStamp } from "../support/file-stamp.js";
import type { DecidedClass } from "./decide.js";
import { holdingFolder } from "./output/lock.js";
import { TEACHERS_FILES } from "./output/names.js";
import { recoverFromKills } from "./output/publish.js";
import { writeOutputs } from "./write-outputs.js";

/** Gives a function that tells which of these files have been saved, made or deleted since now. */
function changesSinceNow(paths: (string | undefined)[]): () => string[] {
  const stamps = paths.flatMap((path) => (path === undefined ? [] : { path, stamp: fileStamp(path) }));
  return () => stamps.filter(({ path, stamp }) => fileStamp(path) !== stamp).map(({ path }) => path);
}

export interface ClassFiles {
  out: string;
  overrides?: string;
  policy?: string;
  roster?: string;
  map?: string;
}

/** Reads the teacher's decisions as they are now, and applies them to a class that is graded already. */
export type Decide = () => Promise<DecidedClass>;

/**
 * Holds the output folder from before `grade` reads anything until the outputs are in place. The teacher may go on
 * working meanwhile, so the outputs are made again if the overrides or the policy were saved while they were being written.
 */
export function inOutputFolder(files: ClassFiles, grade: () => Promise<Decide>): Promise<RunOutcome> {
  const { out, roster, map } = files;
  return holdingFolder(out, async () => {
    const recovered = recoverFromKills(out);
    const overrides = [...TEACHERS_FILES.map((name) => join(out, name)), files.overrides, files.policy];
    const [newOverrides, newRosters] = [overrides, [roster, map]].map(changesSinceNow);
    const decide = await grade();
    for (;;) {
      const saved = changesSinceNow(overrides);
      const counted = newOverrides().map((path) => `${path} was changed during this run. It counts as it is now.`);
      const outcome = await writeOutputs(out, await decide(), () => saved().length === 0);
      if (!outcome) continue;
      const missed = newRosters().map((path) => `${path} was changed after this run had read it. Run this again.`);
      return { ...outcome, notices: [...recovered, ...counted, ...missed, ...outcome.notices] };
    }
  });
}
