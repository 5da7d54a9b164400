import type { Surroundings } from "../capability.js";
import { codedError } from "../coded-error.js";
import { moduleOf, withLacking } from "../lacking.js";
import { type Callable, wrapEach } from "../members.js";
import { Interface } from "../streams/readline.js";
import type { FileService } from "./host.js";
import { ReadStream, WriteStream } from "./streams.js";
import { type Functions, functionsOn, type Given } from "./sync.js";

const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1 };

/** As in Node, the work is done later. So code that does not wait for a write finds the file as it was. */
function withCallback(run: Callable, name?: string): Callable {
  return (...values) => {
    const callback = typeof values.at(-1) === "function" ? (values.pop() as Callable) : undefined;
    if (!callback && name !== "close")
      throw codedError("ERR_INVALID_ARG_TYPE", 'The "cb" argument must be of type function', TypeError);
    setImmediate(() => {
      let news: unknown[];
      try {
        news = [null, run(...values), ...(name === "read" || name === "write" ? [values[1]] : [])];
      } catch (error) {
        // Node throws at once for a wrong argument, and that too never reaches the callback.
        if (!(error instanceof Error && "errno" in error)) throw error;
        news = [error];
      }
      return callback?.(...news);
    });
  };
}

function withPromise(run: Callable): Callable {
  return (...values) => new Promise((resolve) => setImmediate(resolve)).then(() => run(...values));
}

/** With a promise, and only then, what is written may be a list of pieces. */
function takingPieces({ writeFile, appendFile }: Functions): Pick<Functions, "writeFile" | "appendFile"> {
  const joined = (data: unknown): string =>
    typeof data === "object" && data && Symbol.iterator in data && !ArrayBuffer.isView(data)
      ? [...(data as Iterable<unknown>)].join("")
      : (data as string);
  return {
    writeFile: (target, data, given) => writeFile(target, joined(data), given),
    appendFile: (target, data, given) => appendFile(target, joined(data), given),
  };
}

function fileHandle(fd: number, fs: Functions, around: Surroundings): object {
  const { readFile, stat, truncate, fsync: sync } = fs;
  const createReadStream = (given?: Given): ReadStream => new ReadStream(around, fs, fd, given);
  let isOpen = true;
  const own = {
    read(...values: unknown[]): object {
      const [buffer = Buffer.alloc(16_384), ...rest] = values as [Buffer?];
      return { bytesRead: fs.read(fd, buffer, ...rest), buffer };
    },
    write: (buffer: string, ...rest: unknown[]): object => ({ bytesWritten: fs.write(fd, buffer, ...rest), buffer }),
    close(): void {
      if (isOpen) fs.close(fd);
      isOpen = false;
    },
  };
  const handle = {
    fd,
    ...wrapEach({ readFile, ...takingPieces(fs), stat, truncate, sync }, (run) => withPromise(run.bind(null, fd))),
    ...wrapEach(own, withPromise),
    createReadStream,
    createWriteStream(given?: Given): WriteStream {
      // The stream closes the file when it ends.
      isOpen = false;
      return new WriteStream(around, fs, fd, given);
    },
    readLines: (given?: Given): Interface => new Interface(around, { input: createReadStream(given) }),
  };
  return withLacking(handle, "FileHandle", around);
}

/** `node:fs` and `node:fs/promises`. */
export function createFs(service: FileService, around: Surroundings): { promises: object } {
  const fs = functionsOn(service, around);
  const open = (path: unknown, flags?: string): object => fileHandle(fs.open(path, flags), fs, around);
  const promises = moduleOf(
    "fs/promises",
    { ...wrapEach({ ...fs, ...takingPieces(fs), open }, withPromise), constants },
    around,
  );
  const existsSync = (path: unknown): boolean => {
    try {
      return fs.stat(path) !== undefined;
    } catch {
      return false;
    }
  };
  const members = {
    ...wrapEach(fs, (run) => run, "Sync"),
    ...wrapEach(fs, withCallback),
    ...constants,
    constants,
    promises,
    existsSync,
    exists: (path: unknown, callback: Callable): void => void setImmediate(callback, existsSync(path)),
    createReadStream: (path: unknown, given?: Given): object => new ReadStream(around, fs, path, given),
    createWriteStream: (path: unknown, given?: Given): object => new WriteStream(around, fs, path, given),
  };
  return moduleOf("fs", members, around);
}
