import type { World } from "../capabilities/capability.js";
import { refuse } from "./refusals.host.js";
import type { Volume } from "./volume.host.js";

/** Something that a program has open: a file, or its own input or output. */
export interface Descriptor {
  read(length: number, position: number | null): Buffer;
  readRest(): Buffer;
  write(bytes: Buffer, position: number | null): void;
  truncate(length: number): void;
  size(): number;
  close(): void;
}

const USELESS: Descriptor = {
  read: () => refuse("EBADF", "read"),
  readRest: () => refuse("EBADF", "read"),
  write: () => refuse("EBADF", "write"),
  truncate: () => refuse("EINVAL", "ftruncate"),
  size: () => 0,
  close: () => {},
};

export function standardOutput(world: World): Descriptor {
  return { ...USELESS, write: (bytes) => world.write(bytes.toString()) };
}

export function standardInput(world: World): Descriptor {
  let unread: Buffer = Buffer.alloc(0);
  let hasToldOfEnd = false;
  const nextLine = (): Buffer => {
    const line = world.takeLine();
    return Buffer.from(line === undefined ? "" : `${line}\n`);
  };
  return {
    ...USELESS,
    read(length) {
      // One program reads until it gets nothing, and another to ask for a line. The second kind asks again.
      if (unread.length === 0 && world.isAtEnd() && !hasToldOfEnd) hasToldOfEnd = true;
      else if (unread.length === 0) unread = nextLine();
      const bytes = unread.subarray(0, length);
      unread = unread.subarray(length);
      return bytes;
    },
    readRest() {
      const lines = [unread];
      unread = Buffer.alloc(0);
      while (!world.isAtEnd() && (lines.length === 1 || lines.at(-1)?.length)) lines.push(nextLine());
      return Buffer.concat(lines);
    },
  };
}

/** It keeps its own position, so that it knows before each write how much the file will grow. */
export function openFile(volume: Volume, path: string, flags: string): Descriptor {
  const { fs } = volume;
  const isFolder = fs.existsSync(path) && fs.statSync(path).isDirectory();
  if (isFolder && flags !== "r") refuse("EISDIR");
  if (isFolder) return { ...USELESS, read: () => refuse("EISDIR", "read"), readRest: () => refuse("EISDIR", "read") };
  if (!flags.startsWith("r")) volume.makeRoom(0, fs.existsSync(path) ? 0 : 1);
  const file = fs.openSync(path, flags);
  const size = (): number => Number(fs.fstatSync(file).size);
  let here = 0;
  const read = (length: number, position: number | null): Buffer => {
    if (!/^r|\+/.test(flags)) refuse("EBADF", "read");
    const start = position ?? here;
    const count = Math.max(0, Math.min(length, size() - start));
    volume.spend(count);
    const bytes = Buffer.alloc(count);
    if (count > 0) fs.readSync(file, bytes, 0, count, start);
    if (position === null) here += count;
    return bytes;
  };
  const prepareToWrite = (end: number): void => {
    if (!/^[wa]|\+/.test(flags)) refuse("EBADF", "write");
    volume.makeRoom(Math.max(0, end - size()));
  };
  return {
    read,
    readRest: () => read(size(), null),
    write(bytes, position) {
      const start = flags.startsWith("a") ? size() : (position ?? here);
      prepareToWrite(start + bytes.length);
      volume.spend(Math.max(0, Math.min(bytes.length, size() - start)));
      fs.writeSync(file, bytes, 0, bytes.length, start);
      if (position === null) here = start + bytes.length;
    },
    truncate(length) {
      prepareToWrite(length);
      fs.ftruncateSync(file, length);
    },
    size,
    close: () => fs.closeSync(file),
  };
}
