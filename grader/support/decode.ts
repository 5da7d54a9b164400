import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads a text file however an editor or spreadsheet saved it. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [marked, unmarked] = [getBOMEncoding(bytes), isUtf8(bytes) ? "utf-8" : "windows-1252"] as const;
  return { text: legacyHookDecode(bytes, unmarked), encoding: marked ?? unmarked, hasBom: !!marked };
}

/** Source code with a line feed as its only line end, so that every tool counts its lines alike. */
export function decodeSource(bytes: Uint8Array): string {
  return decodeText(bytes).text.replace(/\r\n?|[\u2028\u2029]/g, "\n");
}
