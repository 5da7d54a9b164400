import type { RunOutcome } from "../report/class-summary.js";
import { type ClassFiles, inOutputFolder } from "./in-output-folder.js";
import { checkOutputFolder } from "./output/check-folder.js";
import { UPLOAD } from "./output/names.js";
import { chooseOverridesOver, readOverridesFile } from "./overrides/choose.js";
import { peopleOf } from "./overrides/people.js";
import { checkIdsOf, rulesOf } from "./overrides/rules.js";
import { joinShards, readShardFile } from "./shards/join.js";
import { refuseFolderOfAnother } from "./wrong-assignment.js";

export type MergeOptions = Pick<ClassFiles, "out" | "overrides">;

/** Writes what one run would have written. It needs neither the assignment nor the download, and grades nothing. */
export async function runMerge(folders: string[], { out, overrides: given }: MergeOptions): Promise<RunOutcome> {
  const { graded, overrides: carried } = joinShards(folders.map(readShardFile));
  const { outline, platform, roster, work } = graded;
  const scope = {
    ...outline,
    people: peopleOf(work, platform, roster),
    checks: checkIdsOf(work.map(({ result }) => result)),
  };
  return inOutputFolder({ out, overrides: given }, async () => {
    checkOutputFolder(out, [...folders, given], roster ? [UPLOAD] : []);
    refuseFolderOfAnother(outline.assignment, out);
    return async () => {
      const overrides = chooseOverridesOver(carried, out, given ? readOverridesFile(given) : undefined);
      return { graded, overrides, rules: rulesOf(overrides, scope) };
    };
  });
}
