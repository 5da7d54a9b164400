import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

/** A byte order mark, or the zeros that go with two Latin letters in a row. */
const SIGN_OF_UTF16 = /^\xff\xfe|^\xfe\xff|\0.\0/s;

/**
 * iconv-lite does the decoding, and finds the byte order. A general detector is no help in choosing among these three:
 * jschardet takes a table of numbers in UTF-16 for something else, and a quarter of a second to load.
 */
function decode(bytes: Buffer): [text: string, Encoding] {
  const isUtf16 = SIGN_OF_UTF16.test(bytes.toString("latin1", 0, 512));
  if (!isUtf16 && (isUtf8(bytes) || bytes.toString("utf8", 0, 3) === "\ufeff")) return [bytes.toString(), "utf-8"];
  const iconv: typeof import("iconv-lite") = createRequire(import.meta.url)("iconv-lite");
  const read = (encoding: string): string => iconv.decode(bytes, encoding, { stripBOM: false });
  if (!isUtf16) return [read("windows-1252"), "windows-1252"];
  const text = read("utf-16");
  return [text, text === read("utf-16le") ? "utf-16le" : "utf-16be"];
}

/** Reads a text file however an editor or spreadsheet saved it. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [text, encoding] = decode(Buffer.from(bytes));
  return { text: text.replace(/^\ufeff/, ""), encoding, hasBom: text.startsWith("\ufeff") };
}

/** Source code with a line feed as its only line end, so that every tool counts its lines alike. */
export function decodeSource(bytes: Uint8Array): string {
  return decodeText(bytes).text.replace(/\r\n?|[\u2028\u2029]/g, "\n");
}
