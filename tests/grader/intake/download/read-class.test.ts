import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../../grader/support/user-error.js";
import { labels, readBothWays, readDownload, readZipped, studentOf, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";
import { propertyRuns } from "../../../support/property.js";
import { scratchFolder } from "../../../support/scratch.js";

test("nobody is dropped, and one student's bad archive affects only them", async () => {
  const folder = scratchFolder({
    "007/word-game.ts": work("007"),
    "ben/hw.zip": zipOf({ "word-game.ts": work("ben") }).subarray(0, 60),
    "cy/node_modules/a/word-game.ts": work("a package"),
  });
  mkdirSync(join(folder, "di"));
  const download = await readDownload(folder);
  expect(download.students.map(({ student, reason }) => [student.id, reason])).toEqual([
    ["007", undefined],
    ["ben", expect.stringContaining("hw.zip is not a zip archive, or is damaged or cut short")],
    ["cy", "No files were handed in."],
    ["di", "No files were handed in."],
  ]);
});

test("the output folder and an earlier run's are not students", async () => {
  const earlier = { "old/results.json": "{}", "old/gradebook.csv": "", "old/report.html": "" };
  const folder = scratchFolder({ "ann/word-game.ts": work("ann"), "runs/new/feedback/a.html": "", ...earlier });
  const download = await readDownload(folder, { ignore: join(folder, "runs", "new") });
  expect(labels(download)).toEqual({ ann: "ann" });
  expect(download.warnings).toEqual([]);
});

test("a folder that another run holds is no student, unless there is code in it", async () => {
  const held = { "shard-2/.gradekit-lock-1": "", "ben/.gradekit-lock-1": "", "ben/word-game.ts": work("ben") };
  const download = await readDownload(scratchFolder({ "ann/word-game.ts": work("ann"), ...held }));
  expect(labels(download)).toEqual({ ann: "ann", ben: "ben" });
});

test("an entry cannot climb into another student's folder", async () => {
  const download = await readZipped({
    "ann/word-game.ts": work("ann"),
    "ben/../ann/word-game.ts": work("ben"),
    "../word-game.ts": work("nobody"),
  });
  expect(labels(download)).toEqual({ ann: "ann", ben: null });
  expect(download.warnings).toEqual([expect.stringContaining("../word-game.ts")]);
});

test("an import cannot reach another student's file", async () => {
  const download = await readBothWays({
    "ann.ts": work("ann", 'import "./ben.js";'),
    "ben.ts": work("ben"),
    "cy/word-game.ts": work("cy", 'import "../ben.js";'),
  });
  expect(download.students.map(({ submission }) => Object.keys(submission.files))).toEqual(
    Array(3).fill(["word-game.ts"]),
  );
});

test("a name cannot put terminal codes in a reason", async () => {
  const download = await readZipped({ "ann/\x1b[2Jred\n.pdf": "" });
  expect(studentOf(download, "ann").reason).toContain("Handed in: red .pdf.");
});

test.for([
  ["gone.zip", "There is no file or folder"],
  ["cut.zip", "is not a zip archive, or is damaged or cut short"],
  ["empty.zip", "it is empty"],
  ["word-game.ts", "use gradekit grade"],
  ["papers", "it holds only grades.csv"],
])("%s is refused in one line", async ([name, message]) => {
  const files = { "cut.zip": "PK", "empty.zip": zipOf({}), "word-game.ts": "", "papers/grades.csv": "" };
  const error = await readDownload(join(scratchFolder(files), name)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

test("any names at all give each id once, with work or a reason", async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "_",
      "/",
      " - ",
      "-",
      "12",
      "50311",
      "_LATE_",
      "anon_",
      ".ts",
      ".txt",
      ".zip",
      "..",
      "\\",
      "__proto__",
    ),
    fc.constantFrom("_7_assignsubmission_file", "_attempt_2026-10-01-14-07-00", "1-2 - A - Oct 1, 2026 905 AM"),
    fc.constantFrom("submission_1/", "submission_metadata.yml", "submission_metadata.csv", "word-game.ts", ".git/HEAD"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const name = fc.array(piece, { minLength: 1, maxLength: 7 }).map((pieces) => pieces.join(""));
  const entry = fc.record({ name, content: fc.oneof(fc.constant(work("a")), fc.string({ unit: "binary" })) });
  const property = fc.asyncProperty(fc.array(entry, { maxLength: 6 }), async (entries) => {
    const download = await readZipped(entries).catch((error) => error);
    if (download instanceof Error) {
      expect(download.message).toContain("No submissions were found");
      return;
    }
    const ids = download.students.map(({ student }) => student.id);
    expect(ids).toEqual([...new Set(ids)].sort());
    expect(ids).not.toContain("");
    for (const { submission, reason } of download.students) expect(Boolean(reason)).toBe(!submission);
  });
  await fc.assert(property, propertyRuns(300));
});

test("a student whose name starts with a dot keeps their work in a zip", async () => {
  const download = await readBothWays({ ". Priya_901_assignsubmission_file/src/word-game.ts": work("priya") });
  expect(labels(download)).toEqual({ 901: "priya" });
});

const TAR = Buffer.concat([Buffer.alloc(257, "a"), Buffer.from("ustar"), Buffer.alloc(250)]);
const GZIP = gzipSync(TAR);

test.for([
  ["class.tar", { "class.tar": TAR }],
  ["class.tar.gz", { "class.tar.gz": GZIP }],
  ["class.7z", { "class.7z": "" }],
  ["class.zip", { "class.zip": "Rar!\x1a\x07\x01" }],
  ["class.zip", { "class.zip": Buffer.from("377abcaf271c", "hex") }],
  ["class.zip", { "class.zip": TAR }],
  ["class.zip", { "class.zip": zipOf({ "a/class.tgz": GZIP }) }],
  ["a", { "a/b/class.rar": "Rar!", "a/b/grades.csv": "" }],
  ["a", { "a/class.zip": GZIP }],
])("a class in another kind of archive is to be unpacked (%#)", async ([name, files]) => {
  const error = await readDownload(join(scratchFolder(files), name)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(/class\.[\w.]+,? (which )?is not a zip archive.*unpack/);
  expect(error.message).not.toContain("damaged");
});

test("one student's such archive does not stop the class", async () => {
  const download = await readBothWays({ "ann/hw.zip": GZIP, "ben/word-game.ts": work("ben") });
  expect(labels(download)).toEqual({ ann: null, ben: "ben" });
  expect(studentOf(download, "ann").reason).toContain("hw.zip is not a zip archive but gzip");
});
