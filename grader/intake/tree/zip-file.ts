import { pipeline } from "node:stream/promises";
import { constants, crc32, createInflateRaw } from "node:zlib";
import { type Entry as IndexEntry, RandomAccessReader, type ZipFile } from "yauzl";
import { type FileNode, type TreeNode, Unreadable } from "./node.js";

const BLOCK_BYTES = 64 * 1024;
const DEFLATED = 8;
const LARGEST_CHUNK = 256 * 1024;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

type ReadAt = (position: number, length: number) => Buffer;

/**
 * Feeds yauzl a block at a time. Its own reader makes two trips to the disk for each entry of the index, which takes
 * minutes over a class's `node_modules`. This one also holds no file open, so there is nothing to close.
 */
export class ZipReader extends RandomAccessReader {
  private block: Buffer = Buffer.alloc(0);
  private blockStart = 0;

  private constructor(private readonly readAt: ReadAt) {
    super();
  }

  static async of(file: FileNode): Promise<ZipReader> {
    if (file.readAt) return new ZipReader(file.readAt);
    const bytes = await file.read();
    return new ZipReader((position, length) => bytes.subarray(position, position + length));
  }

  /** Fewer than `length` at the end of the file. */
  bytesAt(position: number, length: number): Buffer {
    if (position < this.blockStart || position + length > this.blockStart + this.block.length) {
      this.block = this.readAt(position, Math.max(length, BLOCK_BYTES));
      this.blockStart = position;
    }
    return this.block.subarray(position - this.blockStart, position - this.blockStart + length);
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    done(null, this.bytesAt(position, length).copy(target, offset));
  }

  *blocks(start: number, end: number): Generator<Buffer> {
    for (let at = start; at < end; at += BLOCK_BYTES) yield this.bytesAt(at, Math.min(BLOCK_BYTES, end - at));
  }
}

/** The few fields of yauzl's index entry that are needed to unpack a file. A whole one takes ten times the memory. */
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
export function zippedFile(archive: OpenArchive, entry: IndexEntry, name: string, path: string): TreeNode {
  const why = whyUnusable(entry);
  if (why) return { kind: "unusable", name, path, why };
  const { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize, compressionMethod, crc32 } = entry;
  const stored = { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize, compressionMethod, crc32 };
  return { kind: "file", name, path, size: uncompressedSize, read: () => unpack(archive, stored) };
}
