import { syncBuiltinESMExports } from "node:module";
import readline from "node:readline";

/** Keeps track of the `readline` interfaces that the student's program has open on its input. */

type Reader = readline.Interface;

/** Each open reader, with how many of its questions have no answer yet. */
const open = new Map<Reader, { questions: number }>();

function watch(reader: Reader): void {
  const state = { questions: 0 };
  open.set(reader, state);
  reader.on("close", () => open.delete(reader));
  reader.question = new Proxy(reader.question, {
    apply(question, self, args) {
      const answered = args.at(-1);
      const noteAnswer = (answer: string): unknown => {
        state.questions = 0;
        return typeof answered === "function" ? answered(answer) : answer;
      };
      state.questions++;
      if (typeof answered === "function") return Reflect.apply(question, self, args.with(-1, noteAnswer));
      return Reflect.apply(question, self, args)?.then(noteAnswer);
    },
  });
}

export function watchReaders(): void {
  for (const module of [readline, readline.promises]) {
    const createInterface = new Proxy(module.createInterface, {
      apply(create, self, args) {
        const reader = Reflect.apply(create, self, args);
        if (reader.input === process.stdin) watch(reader);
        return reader;
      },
    });
    Object.assign(module, { createInterface });
  }
  syncBuiltinESMExports();
}

/** Whether there are readers, and nothing listens to the input but they, and none of them wants a line. */
export function areReadersIdle(): boolean {
  const isIdle = ([reader, { questions }]: [Reader, { questions: number }]): boolean =>
    questions === 0 && reader.listenerCount("line") === 0;
  // At a terminal, readers listen for keys, and one listener turns data into those.
  const [ours, { stdin }] = [process.stdin.isTTY && process.stdout.isTTY ? 1 : open.size, process];
  const isOtherwiseHeard = stdin.listenerCount("data") > ours || stdin.listenerCount("keypress") > open.size;
  return open.size > 0 && [...open].every(isIdle) && !isOtherwiseHeard;
}

export function closeReaders(): void {
  for (const reader of [...open.keys()]) reader.close();
}
