import { writeSync } from "node:fs";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import type { TypeWorkLimit } from "../read/read-code.js";
import { SLOW_TYPES_PIPE } from "./messages.js";

/** Ordinary work takes a hundredth of this. It is CPU time, so a busy machine does not bring it closer. */
const TYPE_WORK_MILLISECONDS = 3000;
const LOOK_EVERY_MILLISECONDS = 200;

interface Watched {
  parent: number;
  /** Its one element is the CPU time by which the type work has to end, or 0 while there is none. */
  deadline: Int32Array;
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function look({ parent, deadline }: Watched): void {
  let mayGoOn = false;
  try {
    const isOverdue = cpuMilliseconds() > (Atomics.load(deadline, 0) || Number.POSITIVE_INFINITY);
    if (isOverdue) writeSync(SLOW_TYPES_PIPE, "!");
    // An orphan gets a new parent, except on Windows. There the signal 0 throws once the parent has gone.
    mayGoOn = !isOverdue && process.ppid === parent && process.kill(parent, 0);
  } finally {
    if (!mayGoOn) process.kill(process.pid, "SIGKILL");
  }
}

/**
 * Starts a thread that ends this process when its parent has gone, or when a submission's types take too long. The
 * compiler cannot be interrupted safely: it would keep half-written text for the next student's messages.
 */
export function startWatchdog(): TypeWorkLimit {
  const watched: Watched = { parent: process.ppid, deadline: new Int32Array(new SharedArrayBuffer(4)) };
  new Worker(new URL(import.meta.url), { workerData: watched }).unref();
  return (work) => {
    Atomics.store(watched.deadline, 0, cpuMilliseconds() + TYPE_WORK_MILLISECONDS);
    try {
      return work();
    } finally {
      Atomics.store(watched.deadline, 0, 0);
    }
  };
}

if (!isMainThread) setInterval(look, LOOK_EVERY_MILLISECONDS, workerData);
