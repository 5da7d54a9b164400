import { type Command, InvalidArgumentError, Option } from "commander";
import { parseShard, type Shard } from "../class/shards/shard.js";
import type { ReviewOptions } from "../review/run-review.js";

const HIGHEST_PORT = 65535;

function portOption(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Write a whole number up to ${HIGHEST_PORT}.`);
}

function shareOption(text: string): Shard {
  const share = parseShard(text);
  if (share) return share;
  throw new InvalidArgumentError("Write it as I/N, such as 2/3, with I from 1 to N.");
}

const EXAMPLES = `
Examples:
  gradekit review marks
  gradekit review my-copy-of-marks --share 2/3
  gradekit review marks --join copy-2 copy-3

Only this machine can reach the page. Every action is saved at once in the
folder's marking/, and the gradebook, upload and feedback follow.

Exits with 0 after Ctrl-C or a join; and with 2 when the class cannot be opened
or its outputs cannot be written.`;

export function registerReview(program: Command): void {
  program
    .command("review")
    .description("mark a graded class by hand, on a page in your browser")
    .argument("<folder>", "the output folder of batch or merge")
    .option(
      "--port <N>",
      "the port to serve the page on (default: the same for a folder each time, if it is free)",
      portOption,
    )
    .option("--as <name>", "your name as a marker (default: the page asks)")
    .option("--share <I/N>", "show only share I of N of the students", shareOption)
    .addOption(
      new Option("--join <copies...>", "take in the marking of other copies, and exit").conflicts([
        "port",
        "as",
        "share",
      ]),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (folder: string, { join, ...options }: ReviewOptions & { join?: string[] }) => {
      if (join) await (await import("../review/run-join.js")).runJoin(folder, join);
      else await (await import("../review/run-review.js")).runReview(folder, options);
    });
}
