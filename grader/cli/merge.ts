import type { Command } from "commander";
import type { MergeOptions } from "../class/run-merge.js";
import { refuseEmptyFlags } from "./empty-flags.js";

const EXAMPLES = `
Example:
  gradekit batch my-assignment submissions.zip --out shard-1 --shard 1/2
  gradekit batch my-assignment submissions.zip --out shard-2 --shard 2/2
  gradekit merge shard-1 shard-2 --out marks

The shards carry the code, the roster and the overrides that they were given.
An overrides.csv that you have edited in the output folder, or copied there
with --overrides, wins over theirs.

Exits with 0 when the shards were joined; with 2 when they were not; and with
128 plus the signal's number when it was stopped (130 for Ctrl-C).`;

export function registerMerge(program: Command): void {
  program
    .command("merge")
    .description("join the shards of a class into what one run would have written")
    .argument("<shards...>", "the output folder of each batch --shard")
    .requiredOption("--out <folder>", "where the results go")
    .option("--overrides <file>", "your own marks and waivers, in place of those that the shards carry")
    .addHelpText("after", EXAMPLES)
    .action(async (shards: string[], options: MergeOptions) => {
      refuseEmptyFlags(options);
      const { runAndReport } = await import("../class/run-and-report.js");
      await runAndReport(async () => (await import("../class/run-merge.js")).runMerge(shards, options));
    });
}
