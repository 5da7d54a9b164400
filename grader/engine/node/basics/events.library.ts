import { EventEmitter, once } from "events";
import { Queue } from "../streams/queue.js";

type Callback = (error?: unknown) => void;
type Stream = EventEmitter & { readableEnded?: boolean; writableFinished?: boolean; pipe?(to: Stream): Stream };

function on(emitter: EventEmitter, event: string): Queue<unknown[]> {
  const queue = new Queue<unknown[]>(() => {});
  emitter.on(event, (...values) => queue.push(values)).on("error", (error) => queue.end(error));
  return queue;
}

async function finished(stream: Stream): Promise<void> {
  const isReadable = Object.hasOwn(stream, "readableEnded");
  if (!(isReadable ? stream.readableEnded : stream.writableFinished)) await once(stream, isReadable ? "end" : "finish");
}

async function text(stream: AsyncIterable<unknown>): Promise<string> {
  let all = "";
  for await (const chunk of stream) all += chunk;
  return all;
}

export const events: object = Object.assign(EventEmitter, { on });

/** Of `node:stream` there is only what waits for the streams of `fs` and `process`. */
export const streamPromises = {
  finished,
  async pipeline(from: Stream, to: Stream): Promise<void> {
    from.pipe?.(to);
    await Promise.all([finished(from), Object.hasOwn(to, "writableFinished") && finished(to)]);
  },
};
export const stream = {
  promises: streamPromises,
  finished: (one: Stream, callback: Callback): void => void finished(one).then(() => callback(), callback),
};
export const streamConsumers = { text };
