import { resolve } from "node:path";
import { loadAssignment } from "../engine/load-assignment.js";
import { gradeAll, type PoolOptions } from "../engine/pool/grade-all.js";
import { readClass } from "../intake/download/read-class.js";
import { DOWNLOAD_FORMATS } from "../lms/list.js";
import { readRoster } from "../lms/roster/read-roster.js";
import { type Assignment, starterOf } from "../model/assignment.js";
import type { StudentWork } from "../model/class-download.js";
import { notGraded } from "../model/result.js";
import type { RunOutcome } from "../report/class-summary.js";
import { startProgress } from "../support/progress.js";
import { type ClassFiles, type Decide, inOutputFolder } from "./in-output-folder.js";
import { checkOutputFolder, refuseStudentsFolder } from "./output/check-folder.js";
import { sha256 } from "./output/manifest.js";
import { SHARD, UPLOAD } from "./output/names.js";
import { chooseOverrides, type Overrides, readOverridesFile } from "./overrides/choose.js";
import { peopleOf } from "./overrides/people.js";
import { checkIdsOf, namesACheck, type Rule, rulesOf } from "./overrides/rules.js";
import { isInShard, type Shard } from "./shards/shard.js";
import type { GradedWork, StoredClass } from "./stored-class.js";
import { refuseClassWithoutWork, refuseFolderOfAnother } from "./wrong-assignment.js";

export interface BatchOptions extends ClassFiles, Pick<PoolOptions, "workers" | "started"> {
  column?: string;
  shard?: Shard;
}

/** Only running the specs tells which checks there are. */
async function checksOf(assignment: Assignment): Promise<string[]> {
  return checkIdsOf(await gradeAll(assignment, [assignment.solution ?? starterOf(assignment)]));
}

async function gradeWork(assignment: Assignment, work: StudentWork[], pool: PoolOptions): Promise<GradedWork[]> {
  const submissions = work.flatMap(({ submission }) => submission ?? []);
  const progress = startProgress("Grading", submissions.length);
  const results = await gradeAll(assignment, submissions, { ...pool, onResult: progress.advance }).finally(
    progress.end,
  );
  let next = 0;
  return work.map((one) => ({
    ...one,
    result: one.submission ? results[next++] : notGraded(assignment, one.reason ?? "No file was found."),
  }));
}

/** Whatever the teacher could have got wrong is looked at before the first submission is. */
async function gradeClass(assignment: Assignment, path: string, options: BatchOptions): Promise<Decide> {
  const { out, shard, column, map, workers, started } = options;
  const pool = { workers, started };
  const inputs = [path, options.roster, map, options.overrides];
  checkOutputFolder(out, inputs, [...(options.roster ? [UPLOAD] : []), ...(shard ? [SHARD] : [])]);
  refuseFolderOfAnother(assignment.id, out);
  const roster = options.roster ? await readRoster(options.roster, assignment, { column, mapPath: map }) : undefined;
  const download = await readClass(path, assignment, DOWNLOAD_FORMATS, {
    rosterIds: roster?.ids,
    ignore: resolve(out),
  });
  const { platform, warnings, students } = download;
  refuseClassWithoutWork(students, assignment, path);
  const { title, version, maxScore } = assignment;
  const parts = assignment.parts.map(({ id, points }) => ({ id, points }));
  const people = peopleOf(students, platform, roster);
  let checks: string[] | undefined;
  const readRules = async (): Promise<{ overrides: Overrides; rules: Rule[] }> => {
    const overrides = chooseOverrides(out, options.overrides ? readOverridesFile(options.overrides) : undefined);
    if (overrides.rows.some(namesACheck)) checks ??= await checksOf(assignment);
    return { overrides, rules: rulesOf(overrides, { people, maxScore, parts, checks: checks ?? [] }) };
  };
  await readRules();

  const outline = { assignment: assignment.id, title, assignmentVersion: version, maxScore, parts };
  const here = students.filter((_, at) => isInShard(at, shard));
  const graded: StoredClass = { outline, platform, warnings, roster, work: await gradeWork(assignment, here, pool) };
  if (!shard) return async () => ({ graded, ...(await readRules()) });

  const elsewhere = students.filter((_, at) => !isInShard(at, shard)).map(({ student }) => student);
  // The attempts are left out, as the first release had none and its shards must still join with ours.
  const classHash = sha256(students.map(({ attempts, ...work }) => sha256(JSON.stringify(work))).join());
  return async () => {
    const { overrides, rules } = await readRules();
    const carried = overrides.file && Buffer.from(overrides.file.bytes).toString("base64");
    return { graded: { ...graded, shard, classHash, overrides: carried }, overrides, rules, elsewhere };
  };
}

export async function runBatch(id: string, path: string, options: BatchOptions): Promise<RunOutcome> {
  const assignment = await loadAssignment(id);
  refuseStudentsFolder(options.out, path);
  return inOutputFolder(options, () => gradeClass(assignment, path, options));
}
