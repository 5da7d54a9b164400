import type { RunOutcome } from "../report/class-summary.js";
import { readDecisions } from "./decide.js";
import { type ClassFiles, inOutputFolder } from "./in-output-folder.js";
import { checkOutputFolder } from "./output/check-folder.js";
import { UPLOAD } from "./output/names.js";
import { chooseOverridesOver, readOverridesFile } from "./overrides/choose.js";
import { peopleOf } from "./overrides/people.js";
import { checkIdsOf } from "./overrides/rules.js";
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
  const { outline, platform, roster, work } = graded;
  const scope = {
    outline,
    people: peopleOf(work, platform, roster),
    checks: checkIdsOf(work.map(({ result }) => result)),
  };
  return inOutputFolder({ out, overrides: given, policy }, async () => {
    checkOutputFolder(out, [...folders, given, policy], roster ? [UPLOAD] : []);
    refuseFolderOfAnother(outline.assignment, out);
    return async () => {
      const overrides = chooseOverridesOver(carried, out, given ? readOverridesFile(given) : undefined);
      return { graded, ...readDecisions(out, overrides, choosePolicy(out, policy, carriedPolicy), scope) };
    };
  });
}
