import type { RunOutcome } from "../report/class-summary.js";
import { readDecisions, scopeOf } from "./decide.js";
import { type ClassFiles, inOutputFolder } from "./in-output-folder.js";
import { checkOutputFolder } from "./output/check-folder.js";
import { UPLOAD } from "./output/names.js";
import { chooseOverridesOver, readOverridesFile } from "./overrides/choose.js";
import { choosePolicy } from "./policy/choose.js";
import { joinShards, readShardFile } from "./shards/join.js";
import { refuseFolderOfAnother } from "./wrong-assignment.js";

export type MergeOptions = Pick<ClassFiles, "out" | "overrides" | "policy">;

/** Writes what one run would have written. It needs neither the assignment nor the download, and grades nothing. */
export async function runMerge(
  folders: string[],
  { out, overrides: given, policy }: MergeOptions,
): Promise<RunOutcome> {
  const { graded, overrides: carried, policy: carriedPolicy } = joinShards(folders.map(readShardFile));
  const scope = scopeOf(graded);
  return inOutputFolder({ out, overrides: given, policy }, async () => {
    checkOutputFolder(out, [...folders, given, policy], graded.roster ? [UPLOAD] : []);
    refuseFolderOfAnother(graded.outline.assignment, out);
    return async () => {
      const overrides = chooseOverridesOver(carried, out, given ? readOverridesFile(given) : undefined);
      return { graded, ...readDecisions(out, overrides, choosePolicy(out, policy, carriedPolicy), scope) };
    };
  });
}
