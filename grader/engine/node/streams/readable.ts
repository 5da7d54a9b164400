import { Emitter } from "./emitter.js";
import { Queue } from "./queue.js";

/** How much a reader wants: a line come what may, whatever there still is, only to hear of the end, or nothing. */
export type Want = "line" | "more" | "end" | undefined;

/** What a `readline` interface is to its stream. */
export interface LineReader {
  readonly wants: Want;
  receive(text: string): void;
  receiveEnd(): void;
}

interface Destination {
  write(chunk: unknown): unknown;
  end?(): unknown;
}

/** The little of Node's readable streams that beginners use. A subclass says what there is to read, and when. */
export abstract class Readable extends Emitter {
  readonly lineReaders = new Set<LineReader>();
  readableEnded = false;
  destroyed = false;
  protected encoding: BufferEncoding | undefined;
  /** Undecided until the program listens, pauses or resumes. */
  protected isFlowing: boolean | undefined;
  private unread: (string | Buffer)[] = [];
  private chunks: Queue<string | Buffer> | undefined;

  /** Called whenever the program may have begun to want something. */
  abstract wake(): void;

  override on(event: string | symbol, listener: (...values: never[]) => void): this {
    if (event === "data") this.isFlowing ??= true;
    this.wake();
    return super.on(event, listener as () => void);
  }

  override addListener(event: string | symbol, listener: (...values: never[]) => void): this {
    return this.on(event, listener);
  }

  setEncoding(encoding: BufferEncoding = "utf8"): this {
    this.encoding = encoding;
    return this;
  }

  pause(): this {
    this.isFlowing = false;
    return this;
  }

  resume(): this {
    this.isFlowing = true;
    this.wake();
    return this;
  }

  isPaused(): boolean {
    return this.isFlowing === false;
  }

  destroy(): this {
    if (!this.destroyed) setImmediate(() => this.emit("close"));
    this.destroyed = true;
    return this;
  }

  read(): string | Buffer | null {
    return this.unread.shift() ?? null;
  }

  pipe<To extends Destination>(destination: To): To {
    this.on("data", (chunk) => destination.write(chunk)).on("end", () => destination.end?.());
    return destination;
  }

  [Symbol.asyncIterator](): Queue<string | Buffer> {
    if (!this.chunks) {
      const chunks = new Queue<string | Buffer>(() => this.wake());
      this.chunks = chunks;
      this.on("error", (error) => chunks.end(error));
      if (this.readableEnded) chunks.end();
    }
    return this.chunks;
  }

  protected get wants(): Want {
    if (this.destroyed) return undefined;
    const wants = this.isFlowing ? [...this.lineReaders].map((reader) => reader.wants) : [];
    if (wants.includes("line")) return "line";
    if (this.readableEnded) return undefined;
    const isRead = this.chunks?.isAwaited || this.isHeard("readable") || (this.isFlowing && this.isHeard("data"));
    if (isRead || wants.includes("more")) return "more";
    return this.isFlowing ? "end" : undefined;
  }

  /** Either form is made only if somebody wants it, since bytes are slow in the sandbox. */
  protected deliver(asText: () => string, asBytes: () => Buffer): void {
    const chunk = (): string | Buffer => {
      if (!this.encoding) return asBytes();
      return /^utf-?8$/i.test(this.encoding) ? asText() : asBytes().toString(this.encoding);
    };
    const readers = [...this.lineReaders];
    this.chunks?.push(chunk());
    if (this.isHeard("readable")) {
      this.unread.push(chunk());
      this.emit("readable");
    }
    if (this.isHeard("data")) this.emit("data", chunk());
    for (const reader of readers) reader.receive(asText());
  }

  protected deliverEnd(): void {
    this.readableEnded = true;
    this.chunks?.end();
    this.emit("readable");
    for (const reader of [...this.lineReaders]) reader.receiveEnd();
    this.emit("end");
  }
}
