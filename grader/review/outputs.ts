import { Worker } from "node:worker_threads";
import { builtFile } from "../support/kit.js";
import type { OutputsState } from "./view.js";

const QUIET_MILLISECONDS = 1500;
const LONGEST_WAIT_MILLISECONDS = 60_000;

/** On a thread, since the pages of a large class take seconds. Gives the reason if they could not be written. */
function rewriteOnThread(folder: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    let failure: string | undefined;
    new Worker(builtFile("review/outputs-thread.js"), { workerData: folder })
      .on("error", (error: Error) => {
        failure = error.message;
      })
      .on("exit", () => resolve(failure));
  });
}

/** Keeps the gradebook, upload and feedback in step with the marking. */
export class Outputs {
  private isBehind = false;
  private failure?: string;
  private writing?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private retryAfter = QUIET_MILLISECONDS;

  constructor(private readonly folder: string) {}

  get state(): OutputsState {
    return { isCurrent: !this.isBehind && !this.writing, failure: this.failure };
  }

  get isWriting(): boolean {
    return this.writing !== undefined;
  }

  /** They are written once the marker pauses. */
  follow(milliseconds: number = QUIET_MILLISECONDS): void {
    this.isBehind = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), milliseconds).unref();
  }

  /** Writes them now, if they are behind. */
  async catchUp(): Promise<OutputsState> {
    while (this.writing) await this.writing;
    if (this.isBehind) this.writing = this.write();
    await this.writing;
    return this.state;
  }

  private async write(): Promise<void> {
    this.isBehind = false;
    this.failure = await rewriteOnThread(this.folder);
    this.writing = undefined;
    // What was in the way, such as a regrade or an open spreadsheet, often goes by itself.
    this.retryAfter = this.failure ? Math.min(2 * this.retryAfter, LONGEST_WAIT_MILLISECONDS) : QUIET_MILLISECONDS;
    if (this.failure) this.follow(this.retryAfter);
  }
}
