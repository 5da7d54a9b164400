import { RandomAccessReader } from "yauzl";
import type { FileEntry } from "./entry.js";

const BLOCK_BYTES = 64 * 1024;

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

  static async of(file: FileEntry): Promise<ZipReader> {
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
