import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkOutputFolder } from "../../../../grader/class/output/check-folder.js";
import { publish } from "../../../../grader/class/output/publish.js";
import { scratchFolder } from "../../../support/scratch.js";

test.for(["gradebook.csv", "upload.csv", "feedback", "results.json/inner"])(
  "the teacher's %s is in the way",
  (path) => {
    expect(() => checkOutputFolder(scratchFolder({ [path]: "" }), [], ["upload.csv"])).toThrow("is in the way");
  },
);

test("the input may lie in the folder, but may not be the folder or an output", async () => {
  const folder = scratchFolder({ "download.zip": "" });
  await publish(folder, [
    ["upload.csv", ""],
    ["overrides.csv", ""],
  ]);
  const link = join(scratchFolder(), "link");
  symlinkSync(folder, link, "junction");
  const reading = (input) => () => checkOutputFolder(folder, [input], []);
  expect(reading(join(folder, "download.zip"))).not.toThrow();
  expect(reading(join(folder, "overrides.csv"))).not.toThrow();
  expect(reading(link)).toThrow("both what is read and where the results would go");
  expect(reading(join(link, "upload.csv"))).toThrow("would be written over");
});
