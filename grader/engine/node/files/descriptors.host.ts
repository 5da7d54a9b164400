import { bytesOf, textOf } from "../bytes.host.js";
import type { World } from "../capability.js";
import { refuse } from "./refusals.host.js";
import type { Volume } from "./volume.host.js";

/** Something that a program has open: a file, or its own input or output. */
export interface Descriptor {
  /** With a length of `Infinity`, it reads to the end. */
  read(length: number, position: number | null): Uint8Array;
  write(bytes: Uint8Array, position: number | null): void;
  truncate(length: number): void;
  size(): number;
}

const USELESS: Descriptor = {
  read: () => refuse("EBADF", "read"),
  write: () => refuse("EBADF", "write"),
  truncate: () => refuse("EINVAL", "ftruncate"),
  size: () => 0,
};

export function standardOutput(world: World): Descriptor {
  return { ...USELESS, write: (bytes) => world.write(textOf(bytes)) };
}

export function standardInput(world: World): Descriptor {
  let unread: Uint8Array = new Uint8Array();
  let hasToldOfEnd = false;
  const nextLine = (): string => world.takeLine()?.concat("\n") ?? "";
  const rest = (): string => {
    const lines: string[] = [];
    while (!world.isAtEnd() && lines.at(-1) !== "") lines.push(nextLine());
    return lines.join("");
  };
  return {
    ...USELESS,
    read(length) {
      if (length === Infinity) unread = Uint8Array.from([...unread, ...bytesOf(rest())]);
      // One program reads until it gets nothing, and another to ask for a line. The second kind asks again.
      else if (unread.length === 0 && world.isAtEnd() && !hasToldOfEnd) hasToldOfEnd = true;
      else if (unread.length === 0) unread = bytesOf(nextLine());
      const bytes = unread.subarray(0, length);
      unread = unread.subarray(bytes.length);
      return bytes;
    },
  };
}

export function openFile(volume: Volume, path: string, flags: string): Descriptor {
  const found = volume.find(path);
  if (found === "folder")
    return flags === "r" ? { ...USELESS, read: () => refuse("EISDIR", "read") } : refuse("EISDIR");
  if (found && flags.includes("x")) refuse("EEXIST");
  const file =
    found ?? (flags.startsWith("r") ? refuse("ENOENT") : volume.add(path, { bytes: new Uint8Array(), size: 0 }));
  if (flags.startsWith("w")) volume.resize(file, 0);
  const resize = (size: number): void =>
    /^[wa]|\+/.test(flags) ? volume.resize(file, size) : refuse("EBADF", "write");
  let here = 0;
  return {
    read(length, position) {
      if (!/^r|\+/.test(flags)) refuse("EBADF", "read");
      const start = position ?? here;
      const bytes = file.bytes.slice(start, Math.min(start + length, file.size));
      volume.spend(bytes.length);
      if (position === null) here += bytes.length;
      return bytes;
    },
    write(bytes, position) {
      const start = flags.startsWith("a") ? file.size : (position ?? here);
      volume.spend(Math.max(0, Math.min(bytes.length, file.size - start)));
      resize(Math.max(file.size, start + bytes.length));
      file.bytes.set(bytes, start);
      if (position === null) here = start + bytes.length;
    },
    truncate: resize,
    size: () => file.size,
  };
}
