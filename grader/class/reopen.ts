import { existsSync } from "node:fs";
import { join } from "node:path";
import type { RunOutcome } from "../report/class-summary.js";
import { namesIn } from "../support/input-file.js";
import { UserError } from "../support/user-error.js";
import { type DecidedClass, readDecisions, scopeOf } from "./decide.js";
import { inOutputFolder } from "./in-output-folder.js";
import { recoverClass } from "./migrations/results.js";
import { holdingFolder } from "./output/lock.js";
import { RESULTS, SHARD, STAGING, STORED_CLASS } from "./output/names.js";
import { recoverFromKills } from "./output/publish.js";
import { chooseOverrides } from "./overrides/choose.js";
import { choosePolicy } from "./policy/choose.js";
import type { StoredClass } from "./stored-class.js";
import { readStoredClass } from "./stored-class-file.js";

/** Puts right what a killed run left, before a folder is read, and says so. A run that is still writing is left to finish. */
export async function recoverFolder(folder: string): Promise<string[]> {
  if (!namesIn(folder).some((name) => name.startsWith(STAGING))) return [];
  return holdingFolder(folder, async () => recoverFromKills(folder)).catch((error) => {
    if (error instanceof UserError && existsSync(join(folder, RESULTS))) return [];
    throw error;
  });
}

/** The class that `batch` or `merge` left in a folder. */
export function openClass(folder: string): StoredClass {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (!existsSync(folder)) throw new UserError(`There is no folder ${folder}.`);
  if (has(SHARD))
    throw new UserError(`${folder} is only a shard of a class. Join the shards with gradekit merge first.`);
  if (!has(RESULTS)) throw new UserError(`${folder} holds no graded class. Name the --out folder of gradekit batch.`);
  if (!has(STORED_CLASS)) return recoverClass(folder);
  const { gradekit, ...graded } = readStoredClass(join(folder, STORED_CLASS), "class");
  return graded;
}

/** The class under the overrides, the policy and the marks by hand that its folder holds now. */
export function decide(folder: string, graded: StoredClass): DecidedClass {
  return { graded, ...readDecisions(folder, chooseOverrides(folder), choosePolicy(folder), scopeOf(graded)) };
}

/** Writes every output again, and grades nothing. */
export function rewriteOutputs(folder: string): Promise<RunOutcome> {
  return inOutputFolder({ out: folder }, async () => {
    const graded = openClass(folder);
    if (graded.isRecovered)
      throw new UserError(
        `An earlier gradekit wrote ${folder}. Run the same gradekit batch once more, and the outputs follow.`,
      );
    return async () => decide(folder, graded);
  });
}
