import { writeSync } from "node:fs";
import type { TypeWorkLimit } from "../read/read-code.js";
import { SLOW_TYPES_PIPE } from "./messages.js";
import { cpuSeconds } from "./node-platform.js";

/** Ordinary work takes a hundredth of this. It is CPU time, so a busy machine does not bring it closer. */
const TYPE_WORK_MILLISECONDS = 3000;
const LOOK_EVERY_MILLISECONDS = 200;

/** Two threads share it. Its one element is the CPU time by which the type work has to end, or 0 while there is none. */
export type Deadline = Int32Array;

function cpuMilliseconds(): number {
  return cpuSeconds() * 1000;
}

/**
 * Ends this process when a submission's types take too long on the thread that grades. The compiler cannot be
 * interrupted safely: it would keep half-written text for the next student's messages.
 */
export function startWatchdog(): Deadline {
  const deadline = new Int32Array(new SharedArrayBuffer(4));
  setInterval(() => {
    if (cpuMilliseconds() <= (Atomics.load(deadline, 0) || Number.POSITIVE_INFINITY)) return;
    writeSync(SLOW_TYPES_PIPE, "!");
    process.kill(process.pid, "SIGKILL");
  }, LOOK_EVERY_MILLISECONDS);
  return deadline;
}

/** For the thread that grades. */
export function limitingTypeWork(deadline: Deadline): TypeWorkLimit {
  return (work) => {
    Atomics.store(deadline, 0, cpuMilliseconds() + TYPE_WORK_MILLISECONDS);
    try {
      return work();
    } finally {
      Atomics.store(deadline, 0, 0);
    }
  };
}
