import { pipeline } from "node:stream/promises";
import { constants, crc32, createInflateRaw } from "node:zlib";
import type { Entry as IndexEntry, ZipFile } from "yauzl";
import { type Entry, Unreadable } from "./entry.js";
import type { ZipReader } from "./zip-reader.js";

const DEFLATED = 8;
const LARGEST_CHUNK = 256 * 1024;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** The little of yauzl's entry that is needed later. A whole one takes ten times the memory. */
type Stored = Pick<
  IndexEntry,
  "relativeOffsetOfLocalHeader" | "compressedSize" | "uncompressedSize" | "compressionMethod" | "crc32"
>;

export interface OpenArchive {
  zip: ZipFile;
  reader: ZipReader;
}

async function unpack({ zip, reader }: OpenArchive, stored: Stored): Promise<Buffer> {
  const { compressedSize, uncompressedSize, compressionMethod } = stored;
  const bytes = Buffer.allocUnsafe(uncompressedSize);
  let filled = 0;
  const fill = async (chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) {
      if (filled + chunk.length > uncompressedSize) throw new RangeError("longer than its index says");
      filled += chunk.copy(bytes, filled);
    }
  };
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(stored as IndexEntry, { minimal: true });
    const blocks = reader.blocks(fileDataStart, fileDataStart + compressedSize);
    // In yauzl's own small chunks, a class's inner archives take several times as long.
    const chunkSize = Math.min(uncompressedSize + constants.Z_MIN_CHUNK, LARGEST_CHUNK);
    if (compressionMethod !== DEFLATED || compressedSize === 0) await fill(blocks);
    else await pipeline(blocks, createInflateRaw({ chunkSize }), fill);
  } catch {
    filled = -1;
  }
  if (filled !== uncompressedSize || crc32(bytes) !== stored.crc32) throw new Unreadable("is damaged in its archive");
  return bytes;
}

function whyUnusable(entry: IndexEntry): string | undefined {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK) {
    return "is a link, which is not followed in an archive";
  }
  if (entry.isEncrypted()) return "is locked with a password";
  return entry.canDecodeFileData() ? undefined : "is compressed in an unusual way, and has to be unpacked by hand";
}

/** One file of an archive. Reading it never yields more than the `size` that it claims. */
export function zippedFile(archive: OpenArchive, entry: IndexEntry, name: string, path: string): Entry {
  const why = whyUnusable(entry);
  if (why) return { kind: "unusable", name, path, why };
  const stored: Stored = {
    relativeOffsetOfLocalHeader: entry.relativeOffsetOfLocalHeader,
    compressedSize: entry.compressedSize,
    uncompressedSize: entry.uncompressedSize,
    compressionMethod: entry.compressionMethod,
    crc32: entry.crc32,
  };
  return { kind: "file", name, path, size: stored.uncompressedSize, read: () => unpack(archive, stored) };
}
