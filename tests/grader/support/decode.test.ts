import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../../grader/support/decode.js";

const TEXTS = [
  "// “smart” – €5 Šž\nlet a = 1;",
  `ID;Maßstab\r\n${"1234567;8,5\r\n".repeat(300)}`,
  `${"a,b\n".repeat(90_000)}Zoë`,
  "const é = '\x1b[31m';\n".repeat(3),
];

describe.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
  ["windows-1252", false],
])("text saved as %s (with a byte order mark: %s)", (encoding, hasBom) => {
  it("reads as it was written", () => {
    for (const text of TEXTS)
      expect(decodeText(iconv.encode(text, encoding, { addBOM: hasBom }))).toEqual({ text, encoding, hasBom });
  });
});
