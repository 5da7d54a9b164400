import { resolve } from "node:path";
import { loadAssignment } from "../engine/load-assignment.js";
import type { PoolOptions } from "../engine/pool/grade-all.js";
import { readClass } from "../intake/download/read-class.js";
import { DOWNLOAD_FORMATS } from "../lms/list.js";
import { readRoster } from "../lms/roster/read-roster.js";
import { type Assignment, starterOf } from "../model/assignment.js";
import type { RunOutcome } from "../report/class-summary.js";
import { ClassGrader } from "./class-grader.js";
import { type Decisions, readDecisions, scopeOfDownload } from "./decide.js";
import { type ClassFiles, type Decide, inOutputFolder } from "./in-output-folder.js";
import { checkOutputFolder, refuseStudentsFolder } from "./output/check-folder.js";
import { sha256 } from "./output/manifest.js";
import { SHARD, UPLOAD } from "./output/names.js";
import { inBase64 } from "./output/teachers-file.js";
import { chooseOverrides, readOverridesFile } from "./overrides/choose.js";
import { namesACheck } from "./overrides/rules.js";
import { choosePolicy } from "./policy/choose.js";
import { parsePolicy } from "./policy/parse.js";
import { isInShard, type Shard } from "./shards/shard.js";
import type { StoredClass } from "./stored-class.js";
import { refuseClassWithoutWork, refuseFolderOfAnother } from "./wrong-assignment.js";

export interface BatchOptions extends ClassFiles, Pick<PoolOptions, "workers" | "started"> {
  column?: string;
  shard?: Shard;
}

/** Whatever the teacher could have got wrong is looked at before the first submission is. */
async function gradeClass(assignment: Assignment, path: string, options: BatchOptions): Promise<Decide> {
  const { out, shard, column, map, workers, started } = options;
  const inputs = [path, options.roster, map, options.overrides, options.policy];
  checkOutputFolder(out, inputs, [...(options.roster ? [UPLOAD] : []), ...(shard ? [SHARD] : [])]);
  refuseFolderOfAnother(assignment.id, out);
  const roster = options.roster ? await readRoster(options.roster, assignment, { column, mapPath: map }) : undefined;
  const { file: policyFile } = choosePolicy(out, options.policy);
  if (policyFile) parsePolicy(policyFile); // Reading a large download takes a while.
  const download = await readClass(path, assignment, DOWNLOAD_FORMATS, {
    rosterIds: roster?.ids,
    ignore: resolve(out),
  });
  const { platform, warnings, students } = download;
  refuseClassWithoutWork(students, assignment, path);
  const { title, version, maxScore } = assignment;
  const parts = assignment.parts.map(({ id, points }) => ({ id, points }));
  const grader = new ClassGrader(assignment, out, { workers, started });
  let checks: string[] | undefined;
  const outline = { assignment: assignment.id, title, assignmentVersion: version, maxScore, parts };
  const scope = scopeOfDownload({ outline, platform, roster }, students);
  const decisions = async (): Promise<Decisions> => {
    const overrides = chooseOverrides(out, options.overrides ? readOverridesFile(options.overrides) : undefined);
    if (overrides.rows.some(namesACheck)) checks ??= await grader.checks();
    return readDecisions(out, overrides, choosePolicy(out, options.policy), { ...scope, checks: checks ?? [] });
  };

  const here = students.filter((_, at) => isInShard(at, shard));
  const { work, notices } = await grader.grade(here, await decisions());
  const graded: StoredClass = { outline, platform, warnings, roster, starter: starterOf(assignment).files, work };
  if (!shard) return async () => ({ graded, notices, ...(await decisions()) });

  const elsewhere = students.filter((_, at) => !isInShard(at, shard)).map(({ student }) => student);
  const classHash = sha256(students.map((work) => sha256(JSON.stringify(work))).join());
  return async () => {
    const decided = await decisions();
    const carried = { overrides: inBase64(decided.overrides.file), policy: inBase64(decided.policyFile.file) };
    return { graded: { ...graded, shard, classHash, ...carried }, ...decided, elsewhere, notices };
  };
}

export async function runBatch(id: string, path: string, options: BatchOptions): Promise<RunOutcome> {
  const assignment = await loadAssignment(id);
  refuseStudentsFolder(options.out, path);
  return inOutputFolder(options, () => gradeClass(assignment, path, options));
}
