import { existsSync } from "node:fs";
import { join } from "node:path";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { OVERRIDES, POLICY, SHARD } from "../output/names.js";
import type { TeachersFile } from "../output/teachers-file.js";
import { readOverrideRows } from "../overrides/table.js";
import type { GradedWork, StoredClass } from "../stored-class.js";
import { readStoredClass } from "../stored-class-file.js";
import { positionInClass, type Shard } from "./shard.js";

type ShardFile = StoredClass & { shard: Shard; folder: string; gradekit?: string };

export function readShardFile(folder: string): ShardFile {
  if (!existsSync(folder)) throw new UserError(`There is no folder ${folder}.`);
  const stored = existsSync(join(folder, SHARD)) ? readStoredClass(join(folder, SHARD), "shard") : undefined;
  if (stored?.shard) return { ...stored, shard: stored.shard, folder };
  throw new UserError(`${folder} is not a shard: it has no ${SHARD}. Give the --out folders of batch --shard.`);
}

function nameOf({ folder, shard }: ShardFile): string {
  return `${folder} (shard ${shard.index}/${shard.count})`;
}

/** A file without rows counts as none: every run leaves one behind. */
function overridesOf({ folder, overrides }: ShardFile): TeachersFile | undefined {
  const file = { name: join(folder, OVERRIDES), bytes: Buffer.from(overrides ?? "", "base64") };
  return readOverrideRows(file).length > 0 ? file : undefined;
}

const MUST_AGREE: [difference: string, valueOf: (file: ShardFile) => unknown][] = [
  ["different versions of gradekit", ({ gradekit }) => gradekit],
  ["different assignments", ({ outline }) => outline.assignment],
  ["different versions of the assignment", ({ outline }) => outline.assignmentVersion],
  ["different numbers of shards", ({ shard }) => shard.count],
  ["different rosters", ({ roster }) => JSON.stringify(roster)],
  ["different downloads", ({ classHash }) => classHash],
  ["different overrides", (file) => overridesOf(file) && file.overrides],
  ["different policies", ({ policy }) => policy],
];

function refuseStrangers(files: ShardFile[]): void {
  for (const [difference, read] of MUST_AGREE) {
    const values = files.map(read);
    const sides = [...new Set(values)].map((value) =>
      listed(files.filter((_, at) => values[at] === value).map(nameOf)),
    );
    if (sides.length > 1) {
      throw new UserError(
        `The shards were graded with ${difference}: ${sides.join(" against ")}. Grade them all alike.`,
      );
    }
  }
}

function refuseGaps(files: ShardFile[]): void {
  const { count } = files[0].shard;
  const faults: string[] = [];
  const missing: string[] = [];
  for (let index = 1; index <= count; index++) {
    const folders = files.filter(({ shard }) => shard.index === index).map(({ folder }) => folder);
    if (folders.length === 0) missing.push(`${index}/${count}`);
    if (folders.length > 1) faults.push(`Shard ${index}/${count} is repeated: it is in ${listed(folders)}.`);
  }
  if (missing.length === 1) faults.push(`Shard ${missing[0]} is missing.`);
  if (missing.length > 1) faults.push(`Shards ${listed(missing)} are missing.`);
  if (faults.length > 0) throw new UserError(`${faults.join(" ")} Give each shard's folder once.`);
}

/** The whole class, in the order of one run, from its shards in any order. */
export function joinShards(files: ShardFile[]): {
  graded: StoredClass;
  overrides?: TeachersFile;
  policy?: TeachersFile;
} {
  refuseStrangers(files);
  refuseGaps(files);
  const work: GradedWork[] = [];
  for (const file of files) {
    for (const [at, one] of file.work.entries()) work[positionInClass(at, file.shard)] = one;
  }
  const [first] = files.toSorted((a, b) => a.shard.index - b.shard.index);
  const { outline, platform, warnings, roster, starter } = first;
  const policy =
    first.policy === undefined
      ? undefined
      : { name: join(first.folder, POLICY), bytes: Buffer.from(first.policy, "base64") };
  return { graded: { outline, platform, warnings, roster, starter, work }, overrides: overridesOf(first), policy };
}
