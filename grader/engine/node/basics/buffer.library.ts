import { Buffer } from "buffer";
import type { Surroundings } from "../capability.js";
import type { Borrowed } from "./host.js";

export { Buffer };

const NEEDS_LARGE_TABLES = /^(big5|euc|gb|iso-2022|shift)/;

// The port reads base64url as base64, but does not know its name.
const { toString: plainToString } = Buffer.prototype;
const plainFrom = Buffer.from as (...values: unknown[]) => Buffer;
Object.assign(Buffer, {
  from: (data: unknown, how?: unknown, length?: number) =>
    plainFrom(data, how === "base64url" ? "base64" : how, length),
});
Buffer.prototype.toString = function (encoding?: string, ...range: number[]): string {
  if (encoding !== "base64url") return plainToString.call(this, encoding, ...range);
  return this.toString("base64", ...range)
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
};

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text: string = ""): Uint8Array {
    return new Uint8Array(Buffer.from(`${text}`));
  }
}

export function createTextDecoder(host: Borrowed, { stop }: Surroundings): object {
  return class TextDecoder {
    readonly encoding: string;
    readonly fatal: boolean;
    readonly ignoreBOM: boolean;
    /** Of a stream that is under way: its bytes so far, and how much of their text has been given. */
    #earlier = { bytes: Buffer.alloc(0), given: 0 };

    constructor(label: string = "utf-8", { fatal = false, ignoreBOM = false } = {}) {
      this.encoding = host.encodingNamed(label);
      if (NEEDS_LARGE_TABLES.test(this.encoding)) stop({ kind: "lacking", thing: `the encoding ${this.encoding}` });
      this.fatal = fatal;
      this.ignoreBOM = ignoreBOM;
    }

    decode(data: ArrayBufferView | ArrayBuffer = new Uint8Array(), { stream = false } = {}): string {
      const fresh = ArrayBuffer.isView(data)
        ? Buffer.from(data.buffer, data.byteOffset, data.byteLength)
        : Buffer.from(data);
      const { given } = this.#earlier;
      const bytes = Buffer.concat([this.#earlier.bytes, fresh]);
      const text = host.decode(bytes.toString("base64"), this.encoding, this.fatal, this.ignoreBOM, stream);
      this.#earlier = stream ? { bytes, given: text.length } : { bytes: Buffer.alloc(0), given: 0 };
      return text.slice(given);
    }
  };
}
