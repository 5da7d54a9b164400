import type { World } from "../capabilities/capability.js";
import { type Descriptor, openFile, standardInput, standardOutput } from "./descriptors.host.js";
import type { Facts, FileService, Operations, Target } from "./protocol.js";
import { refusalOf, refuse } from "./refusals.host.js";
import { DiskFull } from "./volume.host.js";

const STANDARD_FILES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const MOST_OPEN = 1024;
const LONGEST_PATH = 1024;

function whole(value: unknown): number {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : refuse("EINVAL");
}

function positionFrom(value: unknown): number | null {
  return value === null ? null : whole(value);
}

function bytesOf(data: string, encoding: string): Buffer {
  return typeof data === "string" ? Buffer.from(data, encoding as BufferEncoding) : refuse("EINVAL");
}

function operationsOn(world: World): Operations {
  const standard = [standardInput(world), standardOutput(world), standardOutput(world)];
  const opened = new Map<number, Descriptor>(standard.entries());
  let lastNumber = standard.length;

  const locate = (path: string): string => {
    if (typeof path !== "string" || path.includes("\0")) refuse("EINVAL");
    if (path.length > LONGEST_PATH) refuse("ENAMETOOLONG");
    return path === "" ? refuse("ENOENT") : world.disk.volume.locate(path);
  };
  const open = (path: string, flags: string): Descriptor =>
    standard[STANDARD_FILES.indexOf(path)] ??
    (/^[rwa][sx]?\+?$/.test(flags) ? openFile(world.disk.volume, locate(path), `${flags}`) : refuse("EINVAL"));
  const numbered = (file: number): Descriptor => opened.get(file) ?? refuse("EBADF");
  const using = <Value>(target: Target, flags: string, use: (file: Descriptor) => Value): Value => {
    if (typeof target === "number") return use(numbered(target));
    const file = open(target, flags);
    try {
      return use(file);
    } finally {
      file.close();
    }
  };
  const stat = (target: Target): Facts => {
    if (typeof target === "number") return { size: numbered(target).size(), isFolder: false };
    const stats = world.disk.volume.fs.statSync(locate(target));
    if (target.endsWith("/") && !stats.isDirectory()) refuse("ENOTDIR");
    return { size: Number(stats.size), isFolder: stats.isDirectory() };
  };
  /** The file system, about to be changed. */
  const changing = (entries: number = 0): World["disk"]["volume"]["fs"] => {
    world.disk.volume.makeRoom(0, entries);
    return world.disk.volume.fs;
  };
  const exists = (path: string): boolean => world.disk.volume.fs.existsSync(locate(path));

  return {
    open(path, flags) {
      if (opened.size >= MOST_OPEN) refuse("EMFILE");
      opened.set(++lastNumber, open(path, flags));
      return lastNumber;
    },
    close(file) {
      numbered(file).close();
      opened.delete(file);
    },
    read: (file, length, position) => numbered(file).read(whole(length), positionFrom(position)).toString("base64"),
    write(file, data, encoding, position) {
      const bytes = bytesOf(data, encoding);
      numbered(file).write(bytes, positionFrom(position));
      return bytes.length;
    },
    readFile: (target, encoding) => using(target, "r", (file) => file.readRest().toString(encoding as BufferEncoding)),
    writeFile: (target, data, encoding, flags) =>
      using(target, flags, (file) => file.write(bytesOf(data, encoding), null)),
    truncate: (target, length) => using(target, "r+", (file) => file.truncate(whole(length))),
    copyfile(from, to, flags) {
      const bytes = using(from, "r", (file) => file.readRest());
      using(to, flags, (file) => file.write(bytes, null));
    },
    access: (path) => void stat(path),
    stat,
    scandir(path) {
      const names = world.disk.volume.fs.readdirSync(locate(path)).map(String).sort();
      world.disk.volume.spend(0, names.length);
      return names.map((name) => ({ name, ...stat(`${path}/${name}`) }));
    },
    mkdir(path, isRecursive) {
      if (exists(path) && !(isRecursive && stat(path).isFolder)) refuse("EEXIST");
      if (!exists(path)) changing(locate(path).split("/").length).mkdirSync(locate(path), { recursive: !!isRecursive });
    },
    rmdir: (path) => (stat(path).isFolder ? changing().rmdirSync(locate(path)) : refuse("ENOTDIR")),
    rm(path, isRecursive) {
      if (stat(path).isFolder && !isRecursive) refuse("EISDIR");
      if (locate(path) === "/") refuse("EPERM");
      changing().rmSync(locate(path), { recursive: true });
    },
    unlink: (path) => (stat(path).isFolder ? refuse("EISDIR") : changing().unlinkSync(locate(path))),
    rename(from, to) {
      const [source, goal, { isFolder }] = [locate(from), locate(to), stat(from)];
      if (source === goal) return;
      // memfs allows these, and loses files by them.
      if (source === "/" || goal.startsWith(`${source}/`)) refuse("EINVAL");
      if (exists(to) && stat(to).isFolder !== isFolder) refuse(isFolder ? "ENOTDIR" : "EISDIR");
      if (exists(to) && isFolder) changing().rmdirSync(goal);
      changing().renameSync(source, goal);
    },
  };
}

/** The disk's side outside the sandbox. */
export function serveFiles(world: World): FileService {
  const operations = operationsOn(world);
  return {
    perform(operation, ...args) {
      if (!Object.hasOwn(operations, operation)) return {};
      try {
        return { value: Reflect.apply(operations[operation], undefined, args) };
      } catch (error) {
        if (error instanceof DiskFull) return { isFull: true };
        // Reading the input may stop the program, and what is thrown for that has no code.
        if (!(error instanceof Error && "code" in error)) throw error;
        return { refusal: refusalOf(error, operation, args) };
      }
    },
  };
}
