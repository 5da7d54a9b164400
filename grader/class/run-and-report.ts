import { constants } from "node:os";
import { type RunOutcome, renderClassSummary } from "../report/class-summary.js";
import { STOP_SIGNALS } from "../support/run-command.js";

function stop(signal: (typeof STOP_SIGNALS)[number]): void {
  process.stderr.write(`${process.stderr.isTTY ? "\n" : ""}Stopped. No output was written or changed.\n`);
  process.exit(128 + constants.signals[signal]);
}

/**
 * Runs a batch or a merge and prints its summary. Meanwhile a signal becomes an ordinary exit, which clears away the
 * workers and unfinished files. It cannot interrupt code that never waits, as that which moves the outputs into place.
 */
export async function runAndReport(run: () => Promise<RunOutcome>): Promise<void> {
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    process.stdout.write(renderClassSummary(await run()));
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
