import { lostMarkingText } from "../class/marking/owners.js";
import { recoverFolder } from "../class/reopen.js";
import type { Shard } from "../class/shards/shard.js";
import { STOP_SIGNALS } from "../support/run-command.js";
import { count, logLine } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { serve } from "./serve.js";
import { ReviewSession } from "./session.js";

export interface ReviewOptions {
  port?: number;
  as?: string;
  share?: Shard;
}

export function say(...lines: string[]): void {
  process.stdout.write(`${lines.map(logLine).join("\n")}\n`);
}

/** The handlers stay: npx passes on the Ctrl-C that this process has had already, and that must not cut the writing short. */
function stopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}

/** Serves the page until Ctrl-C, and then brings the outputs up to date. */
export async function runReview(folder: string, { port, as, share }: ReviewOptions): Promise<void> {
  const recovered = await recoverFolder(folder);
  const session = new ReviewSession(folder, { marker: as, share });
  const { address, close } = await serve(session, port);
  const stop = stopped();
  const { overview, notices } = session.view({});
  const students = count(overview?.rows.length ?? 0, "student");
  say(
    `${overview?.title}: ${students}${overview?.share ? ` in ${overview.share}` : ""}. To mark them, open this in your browser:`,
    "",
    `  ${address}`,
    "",
    ...recovered,
    ...notices,
    ...(overview?.lost ?? []).map(lostMarkingText),
    "Every action is saved at once. Press Ctrl-C here when you have finished.",
  );
  await stop;
  close();
  if (!session.outputs.state.isCurrent && !session.isRecovered) say("", "Writing the gradebook and feedback...");
  const { failure } = await session.outputs.catchUp();
  const behind = `Your marking is saved, but the gradebook and feedback do not have it yet. ${failure}`;
  if (failure && !session.isRecovered) throw new UserError(behind);
  say("", failure ? behind : `Your marking is saved, and the gradebook and feedback in ${folder} have it.`);
}
