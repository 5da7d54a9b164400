import { type Command, InvalidArgumentError } from "commander";
import type { BatchOptions } from "../class/run-batch.js";
import type { MergeOptions } from "../class/run-merge.js";
import { MOST_SHARDS, parseShard, type Shard } from "../class/shards/shard.js";
import type { GradingWorker } from "../engine/pool/worker.js";
import type { RunOutcome } from "../report/class-summary.js";
import { UserError } from "../support/user-error.js";

/** An unset variable in a script gives an empty value, which must not pass for a flag that was left out. */
function refuseEmptyFlags(options: object): void {
  const empty = Object.entries(options).find(([, value]) => value === "")?.[0];
  if (empty) throw new UserError(`--${empty} is empty. Give it a value.`);
}

const MOST_WORKERS = 256;

function shardOption(text: string): Shard {
  const shard = parseShard(text);
  if (shard) return shard;
  throw new InvalidArgumentError(`Write it as I/N, such as 2/4, with I from 1 to N and N up to ${MOST_SHARDS}.`);
}

function workersOption(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_WORKERS) return Number(text);
  throw new InvalidArgumentError(`Write a whole number from 1 to ${MOST_WORKERS}.`);
}

const BATCH_EXAMPLES = `
Examples:
  gradekit batch my-assignment submissions.zip --out marks
  gradekit batch my-assignment submissions.zip --out marks --roster grades.csv
  gradekit batch my-assignment submissions.zip --out marks --policy policy.yaml
  gradekit batch my-assignment clones --out shard-2 --shard 2/4

To change a mark or waive a check, add a row to overrides.csv in the output
folder and run the same command again.

Exits with 0 when the class was graded, whatever the marks; with 2 when it was
not; and with 128 plus the signal's number when it was stopped (130 for Ctrl-C).`;

const MERGE_EXAMPLES = `
Example:
  gradekit batch my-assignment submissions.zip --out shard-1 --shard 1/2
  gradekit batch my-assignment submissions.zip --out shard-2 --shard 2/2
  gradekit merge shard-1 shard-2 --out marks

The shards carry the code, the roster, the policy and the overrides that they
were given. An overrides.csv that you have edited in the output folder, or
copied there with --overrides, wins over theirs.

Exits with 0 when the shards were joined; with 2 when they were not; and with
128 plus the signal's number when it was stopped (130 for Ctrl-C).`;

export function registerClassCommands(program: Command): void {
  program
    .command("batch")
    .description("grade a class, and write its marks, feedback and report")
    .argument("<assignment>", "the assignment's id")
    .argument("<download>", "an LMS's download or a folder of submissions, zipped or not")
    .requiredOption("--out <folder>", "where the results go")
    .option("--roster <file>", "the LMS's gradebook file, to be filled in as upload.csv")
    .option("--column <title>", "the roster's column to fill, if its title does not tell")
    .option("--map <file>", "a table that joins the download's ids to the roster's")
    .option("--overrides <file>", "your own marks and waivers (default: overrides.csv in the output folder)")
    .option(
      "--policy <file>",
      "deadlines, parts marked by hand and bonus points (default: policy.yaml in the output folder)",
    )
    .option("--shard <I/N>", "grade only share I of N, for gradekit merge", shardOption)
    .option("--workers <N>", "how many submissions to grade at once (default: by the number of cores)", workersOption)
    .addHelpText("after", BATCH_EXAMPLES)
    .action(async (assignment: string, download: string, options: BatchOptions) => {
      refuseEmptyFlags(options);
      const stray = (["column", "map"] as const).find((flag) => options[flag]);
      if (stray && !options.roster) throw new UserError(`--${stray} is about the roster, so it needs --roster too.`);
      const { runAndReport } = await import("../class/run-and-report.js");
      const { storedFileIn } = await import("../class/reuse/seals.js");
      const { withWorkerStarted } = await import("../engine/pool/worker.js");
      const run = async (...started: GradingWorker[]): Promise<RunOutcome> =>
        (await import("../class/run-batch.js")).runBatch(assignment, download, { ...options, started });
      // After an earlier run there may be nothing to grade, so no worker is started ahead.
      await runAndReport(() => (storedFileIn(options.out) ? run() : withWorkerStarted(run)));
    });

  program
    .command("merge")
    .description("join the shards of a class into what one run would have written")
    .argument("<shards...>", "the output folder of each batch --shard")
    .requiredOption("--out <folder>", "where the results go")
    .option("--overrides <file>", "your own marks and waivers, in place of those that the shards carry")
    .option("--policy <file>", "your policy, in place of the one that the shards carry")
    .addHelpText("after", MERGE_EXAMPLES)
    .action(async (shards: string[], options: MergeOptions) => {
      refuseEmptyFlags(options);
      const { runAndReport } = await import("../class/run-and-report.js");
      await runAndReport(async () => (await import("../class/run-merge.js")).runMerge(shards, options));
    });
}
