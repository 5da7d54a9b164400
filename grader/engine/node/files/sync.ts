import type { Surroundings } from "../capability.js";
import { codedError } from "../coded-error.js";
import { refuseOptions, withLacking } from "../lacking.js";
import type { Callable } from "../members.js";
import type { FileService } from "./host.js";
import { DISK_FULL, type Facts, type Target } from "./protocol.js";

export type Options = { encoding?: string | null; flag?: string; [other: string]: unknown };
export type Given = Options | string | null | undefined;
type Data = string | ArrayBufferView;

const ENCODING = /^(utf-?8|utf-?16le|ucs-?2|ascii|latin1|binary|base64|base64url|hex)$/i;
/** The clock of the sandbox starts here too. */
const MADE_AT = Date.UTC(2026, 0, 1, 12);

function wrongType(name: string, wanted: string, value: unknown): Error {
  const kind =
    typeof value === "object"
      ? `an instance of ${value?.constructor?.name}`
      : `type ${typeof value} (${String(value)})`;
  const received = value === undefined || value === null ? `${value}` : kind;
  const message = `The "${name}" argument must be of type ${wanted}. Received ${received}`;
  return codedError("ERR_INVALID_ARG_TYPE", message, TypeError);
}

export function optionsFrom(given: Given): Options {
  const options = typeof given === "string" ? { encoding: given } : (given ?? {});
  if (!options.encoding || ENCODING.test(options.encoding)) return options;
  const message = `The argument 'encoding' is invalid encoding. Received '${options.encoding}'`;
  throw codedError("ERR_INVALID_ARG_VALUE", message, TypeError);
}

function pathFrom(path: unknown): string {
  if (typeof path === "string") return path;
  if (ArrayBuffer.isView(path)) return `${path}`;
  if ((path as URL | undefined)?.protocol === "file:") return decodeURIComponent((path as URL).pathname);
  throw wrongType("path", "string or an instance of Buffer or URL", path);
}

/** A `FileHandle` has its number as `fd`. */
function targetFrom(target: unknown): Target {
  const number = (target as { fd?: unknown } | undefined)?.fd ?? target;
  return typeof number === "number" ? number : pathFrom(target);
}

function bytesIn({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

function encoded(data: Data, encoding: string | null | undefined): [data: string, encoding: string] {
  if (typeof data === "string") return [data, encoding ?? "utf8"];
  if (ArrayBuffer.isView(data)) return [bytesIn(data).toString("base64"), "base64"];
  throw wrongType("data", "string or an instance of Buffer, TypedArray, or DataView", data);
}

function positionFrom(position: unknown): number | null {
  return typeof position === "number" && position >= 0 ? position : null;
}

const NEVER = ["isSymbolicLink", "isBlockDevice", "isCharacterDevice", "isFIFO", "isSocket"];

function kindFrom({ isFolder }: Facts): object {
  return {
    isFile: () => !isFolder,
    isDirectory: () => isFolder,
    ...Object.fromEntries(NEVER.map((name) => [name, () => false])),
  };
}

/** The service, with what the grader has to know: that the input is read, or that the disk is full. */
function watched(service: FileService, { stop, noteReading }: Surroundings): FileService {
  const operation =
    (name: keyof FileService) =>
    (...args: unknown[]): unknown => {
      if (args[0] === 0 || args[0] === "/dev/stdin") noteReading("process.stdin");
      try {
        return (service[name] as Callable)(...args);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === DISK_FULL) stop({ kind: "disk-full" });
        throw error;
      }
    };
  return new Proxy(service, { get: (_, name) => operation(name as keyof FileService) });
}

function unlessAbsent<Value>(isAllowed: unknown, run: () => Value): Value | undefined {
  try {
    return run();
  } catch (error) {
    if (isAllowed && (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

export type Functions = ReturnType<typeof functionsOn>;

/** The functions of `fs` that answer at once, each without the `Sync` in its name. */
export function functionsOn(service: FileService, around: Surroundings) {
  const disk = watched(service, around);
  const writingWith =
    (usualFlag: string) =>
    (target: unknown, data: Data, given?: Given): void => {
      const { encoding, flag = usualFlag } = optionsFrom(given);
      disk.writeFile(targetFrom(target), ...encoded(data, encoding), flag);
    };
  const stat = (target: unknown, options?: Options): object | undefined =>
    unlessAbsent(options?.throwIfNoEntry === false, () => {
      refuseOptions(options, "fs.stat", "bigint", around);
      const facts = disk.stat(targetFrom(target));
      const times = ["atime", "mtime", "ctime", "birthtime"].flatMap((time) => [
        [time, new Date(MADE_AT)],
        [`${time}Ms`, MADE_AT],
      ]);
      return withLacking({ size: facts.size, ...kindFrom(facts), ...Object.fromEntries(times) }, "Stats", around);
    });
  const truncate = (target: unknown, length: number = 0): void => disk.truncate(targetFrom(target), length);
  return {
    readFile(target: unknown, given?: Given): string | Buffer {
      const { encoding, flag = "r" } = optionsFrom(given);
      // Such a flag as "a+" makes the file if it is not there.
      if (!flag.startsWith("r")) disk.writeFile(targetFrom(target), "", "utf8", flag);
      const text = disk.readFile(targetFrom(target), encoding ?? "base64");
      return encoding ? text : Buffer.from(text, "base64");
    },
    writeFile: writingWith("w"),
    appendFile: writingWith("a"),
    open: (path: unknown, flags?: string): number => disk.open(pathFrom(path), flags ?? "r"),
    close: (file: number): void => disk.close(file),
    read(file: number, buffer: ArrayBufferView, ...rest: unknown[]): number {
      const listed = { offset: rest[0], length: rest[1], position: rest[2] };
      const { offset, length, position } = (rest[0] && typeof rest[0] === "object" ? rest[0] : listed) as Options;
      const space = bytesIn(buffer).subarray(Number(offset ?? 0));
      const most = Math.min(Number(length ?? space.length), space.length);
      return space.write(disk.read(file, most, positionFrom(position)), "base64");
    },
    write(file: number, data: Data, ...rest: unknown[]): number {
      if (!ArrayBuffer.isView(data))
        return disk.write(file, ...encoded(data, rest[1] as string | undefined), positionFrom(rest[0]));
      const [offset, length, position] = rest as (number | undefined)[];
      const bytes = bytesIn(data).subarray(offset ?? 0);
      return disk.write(file, ...encoded(bytes.subarray(0, length ?? bytes.length), null), positionFrom(position));
    },
    fsync: (): void => {},
    truncate,
    ftruncate: truncate,
    stat,
    lstat: stat,
    fstat: stat,
    access: (path: unknown): void => disk.access(pathFrom(path)),
    readdir(path: unknown, given?: Given): unknown[] {
      const { recursive, withFileTypes, encoding } =
        typeof given === "string" ? ({ encoding: given } as Options) : (given ?? {});
      refuseOptions({ encoding: encoding && !/^utf-?8$/i.test(encoding) }, "fs.readdir", "encoding", around);
      const [top, found, folders] = [pathFrom(path), [] as unknown[], [""]];
      for (const folder of folders) {
        const parentPath = folder ? `${top.replace(/\/$/, "")}/${folder.slice(0, -1)}` : top;
        for (const { name, ...facts } of disk.scandir(parentPath)) {
          found.push(withFileTypes ? { name, parentPath, path: parentPath, ...kindFrom(facts) } : folder + name);
          if (recursive && facts.isFolder) folders.push(`${folder}${name}/`);
        }
      }
      return found;
    },
    mkdir: (path: unknown, options?: Options): void => disk.mkdir(pathFrom(path), !!options?.recursive),
    rmdir: (path: unknown, options?: Options): void =>
      options?.recursive ? disk.rm(pathFrom(path), true) : disk.rmdir(pathFrom(path)),
    rm: (path: unknown, options?: Options): void =>
      unlessAbsent(options?.force, () => disk.rm(pathFrom(path), !!options?.recursive)),
    unlink: (path: unknown): void => disk.unlink(pathFrom(path)),
    rename: (from: unknown, to: unknown): void => disk.rename(pathFrom(from), pathFrom(to)),
    copyFile: (from: unknown, to: unknown, mode: number = 0): void =>
      disk.copyfile(pathFrom(from), pathFrom(to), mode & 1 ? "wx" : "w"),
  };
}
