import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { AssignmentFault } from "../../support/user-error.js";
import { type Answer, type FromWorker, SLOW_TYPES_PIPE, type ToWorker } from "./messages.js";
import { KIT_RUNTIME, type Runtime } from "./runtime.js";
import { TUNINGS } from "./tuning.js";

const PASSED_ON = /^(SYSTEMROOT|TEMP|TMP|TMPDIR)$/i;

/** The worker died, or went silent and was ended. */
export class WorkerLost extends Error {}

/** A child process that grades. It begins to load the compiler at once, before it is told the assignment. */
export class GradingWorker {
  /** Set if the watchdog ended it. */
  lostToSlowTypes = false;
  private readonly child: ChildProcess;
  private assignment: Assignment | undefined;
  private lastWords = "";
  private ending: Error | undefined;
  private listener: ((event: Answer | Error) => void) | undefined;

  constructor({ folder, workload }: Runtime = KIT_RUNTIME) {
    // A token in the teacher's environment has no business near a student's code, sandbox or not.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
    this.child = fork(join(folder, "worker-main.cjs"), [workload], {
      execArgv: TUNINGS[workload].atStart,
      env: { ...env, TZ: "UTC" },
      stdio: ["ignore", "ignore", "pipe", "ipc", "pipe"],
    });
    this.child.stdio[SLOW_TYPES_PIPE]?.on("data", () => {
      this.lostToSlowTypes = true;
    });
    this.child.stderr?.on("data", (text) => {
      this.lastWords = `${this.lastWords}${text}`.slice(-4000);
    });
    this.child.on("message", (message: FromWorker) => {
      if (message.topic === "result") this.listener?.(message);
      else this.end(new AssignmentFault(message.fault, message.consequence));
    });
    this.child.on("error", (error) => this.end(new WorkerLost(error.message)));
    this.child.on("close", (code, signal) => {
      const cause = /^.*Error.*$/im.exec(this.lastWords)?.[0] ?? `it ended with ${signal ?? `status ${code}`}`;
      this.end(new WorkerLost(cause.trim()));
    });
  }

  /** Grades one submission at a time. It rejects with `WorkerLost`, or with an `AssignmentFault`. */
  grade({ assignment, submission, options }: Required<ToWorker>, silenceSeconds: number): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.ending) return reject(this.ending);
      const silence = setTimeout(
        () => this.end(new WorkerLost(`it gave no answer for ${silenceSeconds} s`)),
        silenceSeconds * 1000,
      );
      this.listener = (event) => {
        clearTimeout(silence);
        if (event instanceof Error) reject(event);
        else resolve(event);
      };
      const message: ToWorker = { submission, options, ...(this.assignment !== assignment && { assignment }) };
      this.assignment = assignment;
      // If the child has gone, its "close" event says so.
      this.child.send(message, () => {});
    });
  }

  stop(): void {
    this.end(new WorkerLost("it was stopped"));
  }

  private end(why: Error): void {
    this.ending ??= why;
    this.child.kill("SIGKILL");
    this.listener?.(this.ending);
  }
}

/** Starts a worker ahead of need, so that it loads the compiler while this process reads the assignment and the work. */
export async function withWorkerStarted<Value>(
  use: (worker: GradingWorker) => Promise<Value>,
  runtime?: Runtime,
): Promise<Value> {
  const worker = new GradingWorker(runtime);
  try {
    return await use(worker);
  } finally {
    worker.stop();
  }
}
