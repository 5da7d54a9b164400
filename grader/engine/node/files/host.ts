import { posix } from "../../../support/posix.js";
import { bytesOf, textOf } from "../bytes.host.js";
import type { World } from "../capability.js";
import { wrapEach } from "../members.js";
import { type Descriptor, openFile, standardInput, standardOutput } from "./descriptors.host.js";
import type { Facts, Target } from "./protocol.js";
import { asInNode, refuse } from "./refusals.host.js";

const STANDARD_FILES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const MOST_OPEN = 1024;
const LONGEST_PATH = 1024;

function whole(value: unknown): number {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : refuse("EINVAL");
}

/** A position of `null` means where the file was left. */
function positionFrom(value: unknown): number | null {
  return value === null ? null : whole(value);
}

/** The few things that are done to the disk. All of `fs` is made of these. Bytes travel as text in an encoding. */
function operationsOn(world: World) {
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
  const descriptor = (target: Target, flags: string): Descriptor =>
    typeof target === "number" ? numbered(target) : open(target, flags);
  const find = (path: string): unknown => world.disk.volume.find(locate(path));
  const remove = (path: string): void => world.disk.volume.move(locate(path));
  const isEmpty = (path: string): boolean => world.disk.volume.within(locate(path)).length === 0;
  const stat = (target: Target): Facts => {
    if (typeof target === "number") return { size: numbered(target).size(), isFolder: false };
    const entry = world.disk.volume.find(locate(target)) ?? refuse("ENOENT");
    if (entry === "folder") return { size: 0, isFolder: true };
    return target.endsWith("/") ? refuse("ENOTDIR") : { size: entry.size, isFolder: false };
  };
  const makeFolder = (path: string, isRecursive: boolean): void => {
    const { volume } = world.disk;
    if (isRecursive && !volume.find(posix.dirname(path))) makeFolder(posix.dirname(path), true);
    if (!volume.find(path)) volume.add(path, "folder");
    else if (!isRecursive || volume.find(path) !== "folder") refuse("EEXIST");
  };

  return {
    open(path: string, flags: string): number {
      if (opened.size >= MOST_OPEN) refuse("EMFILE");
      opened.set(++lastNumber, open(path, flags));
      return lastNumber;
    },
    close: (file: number) => void (opened.delete(file) || refuse("EBADF")),
    read: (file: number, length: number, position: number | null) =>
      textOf(numbered(file).read(whole(length), positionFrom(position)), "base64"),
    write(file: number, data: string, encoding: string, position: number | null): number {
      const bytes = bytesOf(data, encoding);
      numbered(file).write(bytes, positionFrom(position));
      return bytes.length;
    },
    readFile: (target: Target, encoding: string) => textOf(descriptor(target, "r").read(Infinity, null), encoding),
    writeFile: (target: Target, data: string, encoding: string, flags: string) =>
      descriptor(target, flags).write(bytesOf(data, encoding), null),
    truncate: (target: Target, length: number) => descriptor(target, "r+").truncate(whole(length)),
    copyfile(from: string, to: string, flags: string): void {
      const bytes = descriptor(from, "r").read(Infinity, null);
      descriptor(to, flags).write(bytes, null);
    },
    access: (path: string) => void stat(path),
    stat,
    scandir(path: string): (Facts & { name: string })[] {
      if (!stat(path).isFolder) refuse("ENOTDIR");
      const folder = locate(path);
      const inside = world.disk.volume.within(folder).filter((one) => posix.dirname(one) === folder);
      world.disk.volume.spend(0, inside.length);
      return inside.map((one) => ({ name: posix.basename(one), ...stat(one) }));
    },
    mkdir: (path: string, isRecursive: boolean) => makeFolder(locate(path), isRecursive),
    rmdir(path: string): void {
      if (!stat(path).isFolder) refuse("ENOTDIR");
      if (locate(path) === "/") refuse("EPERM");
      if (!isEmpty(path)) refuse("ENOTEMPTY");
      remove(path);
    },
    rm(path: string, isRecursive: boolean): void {
      if (stat(path).isFolder && !isRecursive) refuse("EISDIR");
      if (locate(path) === "/") refuse("EPERM");
      remove(path);
    },
    unlink: (path: string) => (stat(path).isFolder ? refuse("EISDIR") : remove(path)),
    rename(from: string, to: string): void {
      const [source, goal, { isFolder }] = [locate(from), locate(to), stat(from)];
      if (source === goal) return;
      if (source === "/" || goal.startsWith(`${source}/`)) refuse("EINVAL");
      if (find(to) && stat(to).isFolder !== isFolder) refuse(isFolder ? "ENOTDIR" : "EISDIR");
      if (!find(posix.dirname(goal))) refuse("ENOENT");
      if (!isEmpty(to)) refuse("ENOTEMPTY");
      world.disk.volume.move(source, goal);
    },
  };
}

export type FileService = ReturnType<typeof operationsOn>;

/** The disk's side outside the sandbox. */
export function serveFiles(world: World): FileService {
  return wrapEach(operationsOn(world), (run, name) => (...args) => {
    try {
      return run(...args);
    } catch (error) {
      // Reading the input may stop the program, and what is thrown for that has no code.
      throw error instanceof Error && "code" in error ? asInNode(error, name, args) : error;
    }
  }) as FileService;
}
