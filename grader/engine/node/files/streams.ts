import type { Surroundings } from "../capability.js";
import { codedError } from "../coded-error.js";
import { refuseOptions, withLacking } from "../lacking.js";
import { Emitter } from "../streams/emitter.js";
import { Readable } from "../streams/readable.js";
import { type Functions, type Given, optionsFrom } from "./sync.js";

type Callback = (error?: unknown) => unknown;

/** Gives the whole file as one chunk. */
export class ReadStream extends Readable {
  private isAwake = false;
  private hasDelivered = false;

  constructor(
    around: Surroundings,
    private readonly fs: Functions,
    readonly path: unknown,
    given?: Given,
  ) {
    super(around);
    refuseOptions(given, "fs.createReadStream", "start end highWaterMark fd", around);
    withLacking(ReadStream.prototype, "ReadStream", around);
    this.encoding = (optionsFrom(given).encoding ?? undefined) as BufferEncoding | undefined;
    try {
      const file = typeof path === "number" ? path : fs.open(path);
      if (file !== path) fs.close(file);
      setImmediate(() => this.emit("open", file));
    } catch (error) {
      this.fail(error);
    }
  }

  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    setImmediate(() => {
      this.isAwake = false;
      if (this.wants) this.flow();
    });
  }

  close(): void {
    this.destroy();
  }

  private flow(): void {
    if (this.hasDelivered) {
      this.deliverEnd();
      this.destroy();
      return;
    }
    let text: string;
    try {
      text = this.fs.readFile(this.path, "utf8") as string;
    } catch (error) {
      this.fail(error);
      return;
    }
    this.hasDelivered = true;
    // What is not UTF-8 has to be read again, as bytes.
    const asBytes = (): Buffer =>
      text.includes("\ufffd") ? (this.fs.readFile(this.path) as Buffer) : Buffer.from(text);
    if (text !== "") this.deliver(() => text, asBytes);
    this.wake();
  }

  private fail(error: unknown): void {
    setImmediate(() => this.emit("error", error));
    this.destroy();
  }
}

/** As in Node, it opens its file and writes later, in the order in which it was told to. */
export class WriteStream extends Emitter {
  writableEnded = false;
  writableFinished = false;
  bytesWritten = 0;
  private file = -1;
  private failure: unknown;
  private readonly queued: (() => void)[] = [];
  private readonly encoding: string | null | undefined;

  constructor(
    around: Surroundings,
    private readonly fs: Functions,
    readonly path: unknown,
    given?: Given,
  ) {
    super(around);
    refuseOptions(given, "fs.createWriteStream", "start fd", around);
    withLacking(WriteStream.prototype, "WriteStream", around);
    const { flags = "w", encoding } = optionsFrom(given);
    this.encoding = encoding;
    this.later(() => {
      this.file = typeof path === "number" ? path : fs.open(path, `${flags}`);
    });
    for (const event of ["open", "ready"]) this.later(() => this.emit(event, this.file));
  }

  write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    if (this.writableEnded) this.fail(codedError("ERR_STREAM_WRITE_AFTER_END", "write after end"));
    const how = typeof chunk === "string" ? [null, typeof rest[0] === "string" ? rest[0] : this.encoding] : [];
    this.later(() => {
      this.bytesWritten += this.fs.write(this.file, chunk, ...how);
    });
    this.callBack(rest);
    return true;
  }

  end(...values: unknown[]): this {
    const [chunk, ...rest] = values.filter((value) => typeof value !== "function");
    if (chunk !== undefined && chunk !== null) this.write(chunk as string, ...rest);
    this.callBack(values);
    if (this.writableEnded) return this;
    this.writableEnded = true;
    this.later(() => {
      this.fs.close(this.file);
      this.writableFinished = true;
      this.emit("finish");
    });
    this.later(() => this.emit("close"));
    return this;
  }

  close(callback?: Callback): void {
    this.end(callback);
  }

  destroy(): this {
    return this.end();
  }

  private later(work: () => void): void {
    if (this.queued.push(work) > 1) return;
    setImmediate(() => {
      try {
        for (const queued of this.queued.splice(0)) if (!this.failure) queued();
      } catch (error) {
        if (!(error instanceof Error && "errno" in error)) throw error;
        this.fail(error);
      }
    });
  }

  private callBack(values: unknown[]): void {
    const callback = values.find((value) => typeof value === "function") as Callback | undefined;
    if (callback) setImmediate(() => callback(this.failure ?? null));
  }

  private fail(error: unknown): void {
    if (!this.failure) setImmediate(() => this.emit("error", error));
    this.failure ??= error;
  }
}
