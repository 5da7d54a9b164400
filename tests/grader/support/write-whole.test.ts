import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../../grader/support/write-whole.js";
import { filesIn } from "../../support/marks.js";
import { scratchFolder } from "../../support/scratch.js";

test("a file is made or replaced, and nothing unfinished stays, whether or not that works", () => {
  const folder = scratchFolder({ old: "before", [`old.${process.pid}.partial`]: "of a killed run" });
  mkdirSync(join(folder, "taken"));
  writeWhole(join(folder, "old"), "after");
  writeWhole(join(folder, "deeper/new"), "new");
  expect(() => writeWhole(join(folder, "taken"), "lost")).toThrow();
  expect(filesIn(folder)).toEqual({ old: "after", "deeper/new": "new" });
});
