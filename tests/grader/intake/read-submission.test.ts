import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readSubmission } from "../../../grader/intake/read-submission.js";
import { scratchFolder } from "../../support/scratch.js";

const ASSIGNMENT = {
  id: "tally",
  mainFile: "tally.ts",
  files: {
    "tally.ts": { role: "student", text: "// to do\n" },
    "scanner.ts": { role: "provided", text: "export { Scanner } from 'x';" },
  },
};
const SOURCE = '// “café” – 5 €\nexport const a = "é";\n';
const read = (path) => readSubmission(path, ASSIGNMENT);

test.for([
  ["with a byte-order mark", Buffer.from(`\ufeff${SOURCE}`)],
  ["with CRLF", Buffer.from(SOURCE.replaceAll("\n", "\r\n"))],
  ["with CR alone", Buffer.from(SOURCE.replaceAll("\n", "\r"))],
  ["as UTF-16", iconv.encode(SOURCE, "utf-16le", { addBOM: true })],
  ["as big-endian UTF-16", iconv.encode(SOURCE, "utf-16be", { addBOM: true })],
  ["as Windows-1252", iconv.encode(SOURCE, "windows-1252")],
])("source saved %s reads like clean UTF-8", async ([, bytes]) => {
  expect((await read(scratchFolder({ "tally.ts": bytes }))).files).toEqual({ "tally.ts": SOURCE });
});

test("it takes the student's own imports, and neither provided files nor anything outside the folder", async () => {
  const imports = ["./lib/a.js", "./scanner.js", "../secret.js", "./link.js", "./out/secret.js"];
  const root = scratchFolder({
    "secret.ts": "secret",
    "work/tally.ts": imports.map((path) => `import "${path}";`).join("\n"),
    "work/lib/a.ts": 'export * from "../b";',
    "work/b.ts": "",
    "work/scanner.ts": "",
    "work/unused.ts": "",
  });
  symlinkSync(root, join(root, "work/out"), "junction");
  if (process.platform !== "win32") symlinkSync(join(root, "secret.ts"), join(root, "work/link.ts"));
  expect(Object.keys((await read(join(root, "work"))).files)).toEqual(["tally.ts", "lib/a.ts", "b.ts"]);
});

test.for([
  ["a copy of a provided file is left out", "export class Scanner {}", []],
  ["a namesake of a provided file is taken", "export function scanBarcode() {}", ["lib/scanner.ts"]],
])("in another folder, %s", async ([, source, taken]) => {
  const folder = scratchFolder({ "tally.ts": 'import * as s from "./lib/scanner.js";', "lib/scanner.ts": source });
  expect(Object.keys((await read(folder)).files)).toEqual(["tally.ts", ...taken]);
});

test.for([
  [ASSIGNMENT.files["tally.ts"].text, "src/tally.ts"],
  ["// mine", "tally.ts"],
])("src/ is read only where the file at the top is untouched: %j", async ([top, main]) => {
  expect((await read(scratchFolder({ "tally.ts": top, "src/tally.ts": SOURCE }))).main).toBe(main);
});

test.for([
  [
    { "Tally (1).ts.txt": "", "notes.md": "" },
    /Looked for tally.ts in .*found Tally \(1\).ts.txt and notes.md. Is Tally \(1\).ts.txt the one/,
  ],
  [{ "ann/tally.ts": "", "bo/tally.ts": "" }, /This looks like a class: try gradekit batch tally/],
  [{ "homework/tally.ts": "" }, /Did you mean .*homework\?/],
  [{ "work.zip": "" }, /unpack that first/],
  [{}, /found nothing/],
  [{ "tally.ts": "x".repeat(200_001) }, /too long: a submission may have 200,000 characters/],
])("a folder without a usable file is refused with the likely meaning (%#)", async ([files, message]) => {
  await expect(read(scratchFolder(files))).rejects.toThrow(message);
});

test("a misspelled path gets a suggestion", async () => {
  const folder = scratchFolder({ "homework/tally.ts": "" });
  await expect(read(join(folder, "homewrok"))).rejects.toThrow(
    /There is no file or folder .*Did you mean .*homework\?/,
  );
});
