import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { md5, ripemd160, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { bytesOf, textOf } from "../bytes.host.js";
import { codedError } from "../coded-error.js";
import { fromLikeness } from "../likeness/rebuild.host.js";
import ports from "../ports.host.cjs";
import { complaintAbout } from "./complaint.host.js";

const FORMATTING = ["format", "formatWithOptions", "inspect", "stripVTControlCharacters"];
const HASHES = new Map(Object.entries({ md5, ripemd160, sha1, sha224, sha256, sha384, sha512 }));

/** The web's standards do not say how a failure is worded, so `failure` gives Node's words. */
function orElse<Value>(run: () => Value, failure: () => Error): Value {
  try {
    return run();
  } catch {
    throw failure();
  }
}

const invalidCharacter = (): Error => Object.assign(new Error("Invalid character"), { name: "InvalidCharacterError" });

/** Functions that only work something out, and so can be lent to the sandbox. Bytes travel as base64. */
export const BORROWED = {
  format: (name: string, likeness: string): string =>
    FORMATTING.includes(name) ? Reflect.get(ports.formatting(), name)(...fromLikeness(likeness)) : "",
  complaint: (operator: string, likeness: string): string => complaintAbout(operator, fromLikeness(likeness)),

  btoa: (text: string): string => orElse(() => btoa(text), invalidCharacter),
  atob: (text: string): string => orElse(() => atob(text), invalidCharacter),
  /** Gives nothing for an algorithm that is not here. */
  hash(algorithm: string, bytes: string): string | undefined {
    const hash = HASHES.get(algorithm.toLowerCase().replace(/^sha-/, "sha"));
    return hash && textOf(hash(bytesOf(bytes, "base64")), "base64");
  },
  encodingNamed: (label: string): string =>
    orElse(
      () => new TextDecoder(label).encoding,
      () => codedError("ERR_ENCODING_NOT_SUPPORTED", `The "${label}" encoding is not supported`, RangeError),
    ),
  decode: (bytes: string, encoding: string, fatal: boolean, ignoreBOM: boolean, stream: boolean): string =>
    orElse(
      () => new TextDecoder(encoding, { fatal, ignoreBOM }).decode(bytesOf(bytes, "base64"), { stream }),
      () =>
        codedError(
          "ERR_ENCODING_INVALID_ENCODED_DATA",
          `The encoded data was not valid for encoding ${encoding}`,
          TypeError,
        ),
    ),
};

export type Borrowed = typeof BORROWED;
