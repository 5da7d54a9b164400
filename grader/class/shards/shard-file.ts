import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Roster } from "../../lms/roster/roster.js";
import type { StudentWork } from "../../model/class-download.js";
import { FORMAT_VERSION } from "../../model/class-results.js";
import { readInputFile } from "../../support/input-file.js";
import { kitManifest } from "../../support/kit.js";
import { UserError } from "../../support/user-error.js";
import type { GradedClass } from "../graded-class.js";
import { sha256 } from "../output/manifest.js";
import { SHARD } from "../output/names.js";
import type { OverridesFile } from "../overrides/table.js";
import type { Shard } from "./shard.js";

/** Node cannot hold a longer text. */
const MOST_MEGABYTES = 500;

/** All that `merge` needs of one shard. */
export interface ShardContent extends GradedClass {
  shard: Shard;
  /** Identifies the whole download: everybody in it, and their code. */
  classHash: string;
  roster?: Roster;
  /** The file's bytes, in base 64. */
  overrides?: string;
}

export interface ShardFile extends ShardContent {
  folder: string;
}

interface Envelope {
  formatVersion: number;
  gradekit: string;
  /** Of `content`, to tell a file that was damaged or edited on its way. */
  sha256: string;
  content: ShardContent;
}

export interface SharedByShards {
  students: StudentWork[];
  roster?: Roster;
  overrides?: OverridesFile;
}

export function shardFileText(graded: GradedClass & { shard: Shard }, shared: SharedByShards): string {
  const content: ShardContent = {
    ...graded,
    // Without the attempts, so that it agrees with a shard from a release that stored none.
    classHash: sha256(shared.students.map(({ attempts, ...work }) => sha256(JSON.stringify(work))).join()),
    roster: shared.roster,
    overrides: shared.overrides && Buffer.from(shared.overrides.bytes).toString("base64"),
  };
  const envelope: Envelope = {
    formatVersion: FORMAT_VERSION,
    gradekit: kitManifest().version,
    sha256: sha256(JSON.stringify(content)),
    content,
  };
  return `${JSON.stringify(envelope)}\n`;
}

function parseEnvelope(text: string): Partial<Envelope> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export function readShardFile(folder: string): ShardFile {
  const path = join(folder, SHARD);
  if (!existsSync(folder)) throw new UserError(`There is no folder ${folder}.`);
  if (!existsSync(path)) {
    throw new UserError(`${folder} is not a shard: it has no ${SHARD}. Give the --out folders of batch --shard.`);
  }
  const { gradekit, content, sha256: hash } = parseEnvelope(readInputFile(path, "shard", MOST_MEGABYTES).toString());
  const { version } = kitManifest();
  if (typeof gradekit === "string" && gradekit !== version) {
    throw new UserError(
      `${folder} was graded by gradekit ${gradekit}, and this is ${version}. Use one version for all.`,
    );
  }
  if (!content || hash !== sha256(JSON.stringify(content))) {
    throw new UserError(`${path} is damaged, or has been edited. Grade that shard again.`);
  }
  return { ...content, folder };
}
