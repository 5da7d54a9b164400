import { expect, test } from "vitest";
import { labels, readBothWays, STARTER, studentOf, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";

test("each loose file is a student, named after it", async () => {
  const download = await readBothWays({
    "ann.arvelo.ts": work("ann"),
    "ben.ts.txt": work("ben"),
    "cy.zip": zipOf({ "hw/word-game.ts": work("cy") }),
    "di.ts": "",
    "ed.docx": "",
    "scanner.ts": "export class Scanner {}",
    "word-game.ts": STARTER,
    "notes.txt": "Remember Ed",
  });
  expect(download.platform).toBe("files");
  expect(labels(download)).toEqual({ "ann.arvelo": "ann", ben: "ben", cy: "cy", di: null, ed: null });
  expect(studentOf(download, "di")).toMatchObject({
    gradedFile: "di.ts",
    doubts: [expect.stringMatching(/^di.ts is empty/)],
  });
  expect(studentOf(download, "ed").reason).toContain("ed.docx");
  expect(download.warnings).toEqual([expect.stringContaining("notes.txt, scanner.ts and word-game.ts")]);
});

test("among folders, a loose file is a student only if it holds the work", async () => {
  const download = await readBothWays({
    "ann/word-game.ts": work("ann"),
    "ben/word-game.ts": work("ben"),
    "cy.ts": work("cy"),
    "my-script.ts": "console.log(1);",
    "brief.pdf": "",
  });
  expect(download.platform).toBe("folders");
  expect(labels(download)).toEqual({ ann: "ann", ben: "ben", cy: "cy" });
});

test("numbered names are not taken for one Canvas student's", async () => {
  const download = await readBothWays({ "hw_1_01_ann.ts": work("ann"), "hw_1_02_ben.ts": work("ben") });
  expect(labels(download)).toEqual({ hw_1_01_ann: "ann", hw_1_02_ben: "ben" });
});

test("a hidden folder is no student, but is named if it holds code", async () => {
  const files = { "ann/word-game.ts": work("ann"), ".ben/word-game.ts": work("ben"), ".vscode/settings.json": "{}" };
  expect((await readBothWays(files)).warnings).toEqual([expect.stringMatching(/: \.ben\.$/)]);
});

test("dated names are not taken for Canvas's", async () => {
  const download = await readBothWays({ "ann_2026_10_01.ts": work("ann"), "ben_2026_10_02.ts": work("ben") });
  expect(labels(download)).toEqual({ ann: "ann", ben: "ben" });
});

test("a file named like a declaration or a test is a student's if it holds the work", async () => {
  const download = await readBothWays({
    "ann.ts": work("ann"),
    "john.d.ts": work("john"),
    "tess.test.ts": work("tess"),
    "una.d.ts": STARTER,
    "types.d.ts": "export declare function play(): void;\nexport function countVowels(word: string): number;",
    "word-game.test.ts": 'import { play } from "./word-game.js";\ntest("plays", () => expect(play()).toBe(1));',
  });
  expect(labels(download)).toEqual({ ann: "ann", "john.d": "john", "tess.test": "tess", "una.d": null });
  expect(studentOf(download, "john.d")).toMatchObject({ gradedFile: "john.d.ts", doubts: [] });
  expect(download.warnings).toEqual([
    "Not taken for a student's work, and so not graded: types.d.ts and word-game.test.ts.",
  ]);
});

test("such a file counts in a wrapper, and in a student's folder that has no other", async () => {
  expect(labels(await readBothWays({ "hw/ann.ts": work("ann"), "hw/john.d.ts": work("john") }))).toEqual({
    ann: "ann",
    "john.d": "john",
  });
  const folders = { "john/john.d.ts": work("john"), "kim/word-game.d.ts": "export declare function play(): void;" };
  expect(labels(await readBothWays(folders))).toEqual({ john: "john", kim: null });
});
