import { expect, test } from "vitest";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";

const HEADING = "//> Feedback on Word Game: 40 / 100\n";
const annWith = async (files) => studentOf(await readBothWays({ ...files, "ben/word-game.ts": work("ben") }), "ann");

test.for(["Feedback Attachment(s)", "feedback", "Returned files", "marked", "Attempt 1/graded", "hw/Teacher feedback"])(
  "what is in %s is never graded",
  async (folder) => {
    const ann = await annWith({ [`ann/${folder}/word-game.ts`]: work("the teacher") });
    expect(ann.submission).toBeUndefined();
    expect(ann.reason).toMatch(/^No files were handed in\. Passed over/);
    expect(ann.reason).toContain(`${folder}/word-game.ts`);
  },
);

test("the student's own file is graded beside it, even in a class of one", async () => {
  const download = await readBothWays({
    "Word Game/ann/Submission attachment(s)/mine.ts": work("ann"),
    "Word Game/ann/Feedback Attachment(s)/word-game.ts": work("the teacher"),
  });
  expect(labels(download)).toEqual({ ann: "ann" });
  expect(studentOf(download, "ann").doubts).toEqual([]);
});

test("other work in a folder that a student might have named is pointed to", async () => {
  expect(await annWith({ "ann/old/word-game.ts": work("a"), "ann/graded/word-game.ts": work("b") })).toMatchObject({
    gradedFile: "ann/old/word-game.ts",
    doubts: [expect.stringMatching(/^Passed over.*graded\/word-game.ts/)],
  });
});

test.for([
  "Marked, Ann/word-game.ts",
  "marked/word-game.ts",
  "ann/feedback-app/word-game.ts",
  "ann/project/feedback/word-game.ts",
  "Ann_901_assignsubmission_file/feedback/word-game.ts",
])("%s is the student's own", async (path) => {
  expect(Object.values(labels(await readBothWays({ [path]: work("ann") })))).toEqual(["ann"]);
});

test("a student's own module may lie in such a folder", async () => {
  const files = { "ann/word-game.ts": work("ann", 'import "./feedback/say.js";'), "ann/feedback/say.ts": "// say" };
  expect(await annWith(files)).toMatchObject({ submission: { files: { "feedback/say.ts": "// say" } }, doubts: [] });
});

test("the kit's own feedback is passed over if it has no code, and else flagged", async () => {
  expect((await annWith({ "ann/word-game.ts": HEADING })).reason).toContain("Passed over");
  const annotated = { "ann/word-game.ts": HEADING + work("ann") };
  expect((await annWith(annotated)).doubts).toEqual([expect.stringContaining("may be feedback")]);
  expect(await annWith({ ...annotated, "ann/hw/word-game.ts": work("ann") })).toMatchObject({
    gradedFile: "ann/hw/word-game.ts",
    doubts: [],
  });
});
