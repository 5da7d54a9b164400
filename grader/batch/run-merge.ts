import type { RunOutcome } from "../report/class-summary.js";
import { assemble } from "./assemble.js";
import { deliver } from "./deliver.js";
import { checkIdsOf } from "./graded-class.js";
import { checkOutputFolder } from "./output/check-folder.js";
import { UPLOAD } from "./output/names.js";
import { chooseOverridesOver, readOverridesFile } from "./overrides/choose.js";
import { peopleOf } from "./overrides/people.js";
import { rulesOf } from "./overrides/rules.js";
import { joinShards } from "./shards/join.js";
import { readShardFile } from "./shards/shard-file.js";
import { refuseFolderOfAnother } from "./wrong-assignment.js";

export interface MergeOptions {
  out: string;
  overrides?: string;
}

/** Writes what one run would have written. It needs neither the assignment nor the download, and grades nothing. */
export async function runMerge(folders: string[], { out, overrides: given }: MergeOptions): Promise<RunOutcome> {
  const { graded, roster, overrides: carried } = joinShards(folders.map(readShardFile));
  const { outline, platform, work } = graded;
  checkOutputFolder(out, [...folders, given], roster ? [UPLOAD] : []);
  refuseFolderOfAnother(outline.assignment, out);
  const overrides = chooseOverridesOver(carried, out, given ? readOverridesFile(given) : undefined);
  const checks = checkIdsOf(work.map(({ result }) => result));
  const rules = rulesOf(overrides, { ...outline, people: peopleOf(work, platform, roster), checks });
  return deliver({ ...assemble(graded, rules, roster), folder: out, work, overrides });
}
