import { expect, test } from "vitest";
import { hashOf } from "../../../grader/model/submission.js";

const hash = (files) => hashOf({ main: Object.keys(files)[0], files });
const usual = hash({ "game.ts": "main", "lib/help.ts": "help" });

test("the main file's name and folder do not change the hash", () => {
  expect(hash({ "ann_101_9001_game-1.ts": "main", "lib/help.ts": "help" })).toBe(usual);
  expect(hash({ "src/game.ts": "main", "src/lib/help.ts": "help" })).toBe(usual);
});

test("any file's text does, and which file is which", () => {
  expect(hash({ "game.ts": "main2", "lib/help.ts": "help" })).not.toBe(usual);
  expect(hash({ "game.ts": "main", "lib/help.ts": "help2" })).not.toBe(usual);
  expect(hash({ "game.ts": "main", "lib/other.ts": "help" })).not.toBe(usual);
  expect(hash({ "lib/help.ts": "help", "game.ts": "main" })).not.toBe(usual);
});
