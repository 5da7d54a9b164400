import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

const BYTE_ORDER_MARKS: [Encoding, number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

function guessEncoding(bytes: Uint8Array): Encoding {
  // In UTF-16 every other byte of Latin text is zero.
  const start = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return "utf-16le";
  if (zerosAt(0) > start.length / 4) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Reads a text file however an editor or spreadsheet saved it. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  const encoding = marked?.[0] ?? guessEncoding(bytes);
  const body = Buffer.from(bytes.subarray(marked?.[1].length ?? 0));
  if (encoding === "utf-8") return { text: body.toString(), encoding, hasBom: marked !== undefined };
  // Some releases of Node's own decoder read Windows-1252 as Latin-1. Few files need this, so it is loaded late.
  const iconv: typeof import("iconv-lite") = createRequire(import.meta.url)("iconv-lite");
  return { text: iconv.decode(body, encoding), encoding, hasBom: marked !== undefined };
}

/** Source code with a line feed as its only line end, so that every tool counts its lines alike. */
export function decodeSource(bytes: Uint8Array): string {
  return decodeText(bytes).text.replace(/\r\n?|[\u2028\u2029]/g, "\n");
}
