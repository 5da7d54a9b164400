import { expect, test } from "vitest";
import { missingImports } from "../../../../grader/intake/pick/missing-imports.js";
import { pickFrom, work } from "../../../support/downloads.js";

test("an import that was not handed in is a doubt", async () => {
  const { doubts } = await pickFrom({ "word-game.ts": work("me", 'import { help } from "./helpers.js";') });
  expect(doubts).toEqual([expect.stringContaining("imports ./helpers.js, but no such source file was handed in")]);
});

test("provided files, comments and types are not missed, but a helper's own imports are", () => {
  const files = {
    "game.ts":
      'import "./given.js";\n// import "./old.js";\nimport type { A } from "./types.js";\nimport "./lib/a.js";',
    "lib/a.ts": 'export * from "./b.js";',
  };
  expect(missingImports({ main: "game.ts", files }, ["given.ts"])).toEqual(["./b.js"]);
});
