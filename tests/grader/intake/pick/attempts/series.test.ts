import { expect, test } from "vitest";
import { labels, readBothWays, studentOf, work } from "../../../../support/downloads.js";
import { zipOf } from "../../../../support/downloads-zip.js";

const BEN = { "ben/word-game.ts": work("ben") };
const attempts = (folders) =>
  Object.fromEntries(
    folders.map((folder) =>
      folder.endsWith(".zip")
        ? [`ann/${folder}`, zipOf({ "hw/word-game.ts": work(folder) })]
        : [`ann/${folder}/word-game.ts`, work(folder)],
    ),
  );
const annWith = async (files) => studentOf(await readBothWays({ ...files, ...BEN }), "ann");

test.for([
  ["Revision 1 - On time", "Revision 2 - Late"],
  ["Attempt 9", "Attempt 10"],
  ["submission 2", "submission 1", "submission 3"],
  ["submission_1", "submission_2"],
  ["v1.9", "v1.10"],
  ["project-v1", "project-v2"],
  ["1", "2", "10"],
  ["1. Versuch", "2. Versuch"],
  ["Révision 1 - À temps", "Révision 2 - En retard"],
  ["Attempt 1.zip", "Attempt 2.zip"],
  ["v1", "v2/project/src"],
  ["2026-10-01-09-00-00", "2026-10-01-18-30-00"],
  ["2026-10-01T09.00.00Z", "20261002_083000"],
  ["Oct 9, 2026 905 AM", "Oct 9, 2026 105 PM"],
  ["30 September 2026", "1 October 2026"],
  ["30.09.2026", "02.10.2026"],
  ["12-30-2026 11.00", "01-02-2027 09.00"],
  ["02-10-2026-09-05", "03-10-2026-08-05"],
])("the last of %j counts, in a class or alone", async (folders) => {
  const download = await readBothWays({ ...attempts(folders), ...BEN });
  expect(labels(download)).toEqual({ ann: folders.at(-1), ben: "ben" });
  expect(studentOf(download, "ann").doubts).toEqual([]);
  const alone = await readBothWays(attempts(folders));
  expect(labels(alone)).toEqual({ ann: folders.at(-1) });
  expect(alone.warnings).toEqual([expect.stringContaining("one student's attempts")]);
});

test.for([
  ["week1", "week2"],
  ["part 1", "part 2"],
  ["old", "new"],
  ["kísérlet 9", "kísérlet 10"],
  ["v1", "final"],
])("%j is no sure series, so the choice is flagged", async (folders) => {
  expect(await annWith(attempts(folders))).toMatchObject({
    gradedFile: `ann/${folders[1]}/word-game.ts`,
    doubts: [expect.stringContaining("more than one version")],
  });
});

test("dates whose order depends on the country are flagged", async () => {
  expect(await annWith(attempts(["11-10-2026", "01-11-2026"]))).toMatchObject({
    gradedFile: "ann/01-11-2026/word-game.ts",
    doubts: [expect.stringContaining("the day or the month first")],
  });
});

test.for([
  [["Revision 1 - On time", "Revision 2 - Late"], true],
  [["Revision 1 - Late"], true],
  [["Revision 1 - Late", "Revision 2 - On time"], false],
  [["v1", "v2 not late"], false],
])("%j is late: %s", async ([folders, late]) => {
  expect((await annWith(attempts(folders))).late).toBe(late);
});

test("without a main file in the newest attempt, the one before is graded, flagged and not late", async () => {
  const files = { ...attempts(["Revision 1", "Revision 2"]), "ann/Revision 3 - Late/notes.pdf": "" };
  expect(await annWith(files)).toMatchObject({
    gradedFile: "ann/Revision 2/word-game.ts",
    late: false,
    doubts: [expect.stringContaining("The newest attempt has no main file")],
  });
});

test("an import comes from the same attempt, or else is flagged", async () => {
  const files = { "ann/v1/help.ts": "// old", "ann/v2/word-game.ts": work("ann", 'import "./help.js";') };
  expect(await annWith({ ...files, "ann/v2/help.ts": "// new" })).toMatchObject({
    submission: { files: { "help.ts": "// new" } },
    doubts: [],
  });
  expect(await annWith(files)).toMatchObject({
    submission: { files: { "help.ts": "// old" } },
    doubts: ["v2/word-game.ts was graded with v1/help.ts from another attempt."],
  });
});

test("the newest of more zips than the limit is still opened", async () => {
  const ann = await annWith(attempts(Array.from({ length: 25 }, (_, at) => `${at + 1}.zip`)));
  expect(ann).toMatchObject({ gradedFile: "ann/25.zip/hw/word-game.ts", doubts: [] });
});

test("a newest attempt that cannot be opened is not replaced by an older one", async () => {
  expect((await annWith({ ...attempts(["v1"]), "ann/v2.rar": "Rar!" })).reason).toContain("In a newer attempt");
});

test("every student's submission_1 is their own", async () => {
  const files = { ...attempts(["submission_1", "submission_2"]), "ben/submission_1/word-game.ts": work("ben") };
  expect(labels(await readBothWays(files))).toEqual({ ann: "submission_2", ben: "ben" });
});

test.for([
  ["period 3", "1001", "1002"],
  ["period 3", "01", "02"],
  ["period 3", "20230101", "20230102"],
  ["period 3", "student 1", "student 2"],
  ["period 3", "ann 2026-10-01", "ben 2026-10-02"],
  ["submissions", "1", "2"],
])("in %j they are students", async ([wrapper, ...ids]) => {
  const download = await readBothWays(Object.fromEntries(ids.map((id) => [`${wrapper}/${id}/word-game.ts`, work(id)])));
  expect(labels(download)).toEqual(Object.fromEntries(ids.map((id) => [id, id])));
});
