import type { Surroundings } from "../capability.js";
import type { Borrowed } from "./host.js";

/** Node has these too. */
const OTHER_HASHES = /^(blake2|shake|sm3|sha3-|sha512-|rsa-|id-|ssl3-|md5-|rmd|ripemd$)|WithRSA/i;

/** Chance comes from `Math.random`, which gives the same numbers in every check. */
const { random } = Math;

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (let at = 0; at < bytes.length; at++) bytes[at] = random() * 256;
  return view;
}

function randomUUID(): string {
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    Math.floor(place === "x" ? random() * 16 : 8 + random() * 4).toString(16),
  );
}

function randomInt(...bounds: number[]): number {
  const [min, max] = bounds.length > 1 ? bounds : [0, bounds[0]];
  if (![min, max].every(Number.isSafeInteger))
    throw new TypeError('The "max" and "min" arguments must be safe integers.');
  if (max <= min) throw new RangeError(`The value of "max" is out of range. It must be greater than ${min}.`);
  return min + Math.floor(random() * (max - min));
}

function perhapsWithCallback(make: (...values: never[]) => unknown): (...values: unknown[]) => unknown {
  return (...values) => {
    const callback =
      typeof values.at(-1) === "function" ? (values.pop() as (error: null, made: unknown) => void) : undefined;
    const made = make(...(values as never[]));
    return callback ? void setImmediate(callback, null, made) : made;
  };
}

/** Of `node:crypto` there are chance and hashes. `web` is the global `crypto`. */
export function createCrypto(host: Borrowed, { stop }: Surroundings): { web: object; node: object } {
  function createHash(algorithm: string) {
    const pieces: Buffer[] = [];
    if (OTHER_HASHES.test(algorithm)) stop({ kind: "lacking", thing: `the hash ${algorithm}` });
    if (!host.hash(`${algorithm}`, "")) throw new Error("Digest method not supported");
    return {
      update(data: string, encoding?: BufferEncoding) {
        pieces.push(Buffer.from(data, encoding));
        return this;
      },
      digest(encoding?: BufferEncoding | "buffer"): string | Buffer {
        const bytes = Buffer.from(host.hash(algorithm, Buffer.concat(pieces).toString("base64")) ?? "", "base64");
        return encoding && encoding !== "buffer" ? bytes.toString(encoding) : bytes;
      },
    };
  }
  const web = { getRandomValues, randomUUID };
  const node = {
    ...web,
    webcrypto: web,
    randomInt: perhapsWithCallback(randomInt),
    randomBytes: perhapsWithCallback((size: number) => getRandomValues(Buffer.alloc(size))),
    createHash,
    hash: (algorithm: string, data: string, encoding: BufferEncoding = "hex") =>
      createHash(algorithm).update(data).digest(encoding),
  };
  return { web, node };
}
