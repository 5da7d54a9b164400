import type { Answer, FromWorker, Question, Topic, ToWorker } from "../messages.js";
import { assignment } from "./assignment.js";
import { unpacked } from "./carried.js";

/** Ordinary work takes a small share of this, even on a slow laptop. */
const TYPE_WORK_MILLISECONDS = 15_000;
/** These come from the editor. They wait for what the student has asked for, and may go without an answer. */
const IN_PASSING: Topic[] = ["underline", "suggest", "describe"];

export class Cancelled extends Error {}

interface Job extends ToWorker {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

let address: Promise<string> | undefined;
let worker: Worker | undefined;
let current: Job | undefined;
let waiting: Job[] = [];
let watchdog: ReturnType<typeof setTimeout> | undefined;
let areTypesTooSlow = false;

const isInPassing = ({ topic }: ToWorker): boolean => IN_PASSING.includes(topic);

async function unpackWorker(): Promise<string> {
  return URL.createObjectURL(new Blob([await unpacked("worker").blob()], { type: "text/javascript" }));
}

function endWorker(): void {
  clearTimeout(watchdog);
  worker?.terminate();
  [worker, current] = [undefined, undefined];
}

function failAll(error: Error): void {
  const jobs = [current, ...waiting];
  waiting = [];
  endWorker();
  for (const job of jobs) job?.reject(error);
}

/** As when a class is graded, the question is put again to a new worker, which leaves the types alone. */
function giveUpOnTypes(): void {
  const job = current as Job;
  areTypesTooSlow = true;
  endWorker();
  if (isInPassing(job)) job.reject(new Cancelled());
  else waiting.unshift({ ...job, typeOverruns: (job.typeOverruns ?? 0) + 1 });
  sendNext();
}

function hear({ data }: MessageEvent<FromWorker>): void {
  clearTimeout(watchdog);
  if ("isOnTypes" in data) {
    if (data.isOnTypes) watchdog = setTimeout(giveUpOnTypes, TYPE_WORK_MILLISECONDS);
    return;
  }
  const job = current;
  current = undefined;
  if (job?.topic === "check") areTypesTooSlow = !!job.typeOverruns;
  if ("error" in data) job?.reject(new Error(data.error));
  else job?.resolve(data.answer);
  sendNext();
}

function send(job: Job): void {
  const { topic, question, typeOverruns } = job;
  current = job;
  worker?.postMessage({ topic, question, typeOverruns } satisfies ToWorker);
}

/** Starts a worker if there is none, and gives it the next question if it is free. */
export async function sendNext(): Promise<void> {
  try {
    address ??= unpackWorker();
    const script = await address;
    if (!worker) {
      worker = new Worker(script);
      worker.onmessage = hear;
      worker.onerror = ({ message }) => failAll(new Error(message ?? "The browser did not let it start"));
      send({ topic: "start", question: { assignment }, resolve: () => {}, reject: failAll });
    }
    if (current) return;
    if (areTypesTooSlow) for (const job of waiting.filter(isInPassing)) job.reject(new Cancelled());
    const [next, ...rest] = [
      ...waiting.filter((job) => !isInPassing(job)),
      ...waiting.filter((job) => isInPassing(job) && !areTypesTooSlow),
    ];
    waiting = rest;
    if (next) send(next);
  } catch (error) {
    failAll(error as Error);
  }
}

export function ask<Of extends Topic>(topic: Of, question: Question<Of>): Promise<Answer<Of>> {
  return new Promise((resolve, reject) => {
    waiting.push({ topic, question, resolve: resolve as Job["resolve"], reject });
    sendNext();
  });
}

/** Ends whatever the worker is doing. A new one starts at once, to be ready for the next question. */
export function stopEngine(): void {
  failAll(new Cancelled());
  sendNext();
}
