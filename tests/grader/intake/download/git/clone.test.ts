import { expect, test } from "vitest";
import { readBothWays, work } from "../../../../support/downloads.js";

const COMMIT = "ab12".repeat(10);

test.for([
  ["a branch", { HEAD: "ref: refs/heads/fix/a\n", "refs/heads/fix/a": `${COMMIT}\n`, "packed-refs": "" }, COMMIT],
  ["a packed branch", { HEAD: "ref: refs/heads/main\n", "packed-refs": `# pack\n${COMMIT} refs/heads/main\n` }, COMMIT],
  ["a detached head", { HEAD: `${COMMIT}\n` }, COMMIT],
  ["no commit yet", { HEAD: "ref: refs/heads/main\n" }, undefined],
  ["a reference that climbs out", { HEAD: "ref: ../../scores.csv\n" }, undefined],
])("a clone with %s", async ([, git, commit]) => {
  const download = await readBothWays({
    ...Object.fromEntries(Object.entries(git).map(([path, text]) => [`cs1-word-game-ann/.git/${path}`, text])),
    "cs1-word-game-ann/word-game.ts": work("ann"),
    "cs1-word-game-ann/results.json": "{}",
    "scores.csv": COMMIT,
  });
  expect(download).toMatchObject({
    platform: "git",
    warnings: [],
    students: [{ student: { id: "cs1-word-game-ann" } }],
  });
  expect(download.students[0].student.commit).toBe(commit);
});
