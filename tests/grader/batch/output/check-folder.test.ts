import { chmodSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkOutputFolder } from "../../../../grader/batch/output/check-folder.js";
import { publish } from "../../../../grader/batch/output/publish.js";
import { scratchFolder } from "../../../support/scratch.js";

const NOBODY = 65534;

/** Root may write anywhere, so it steps down for a moment. */
function withoutPrivilege(action) {
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(NOBODY);
  try {
    return action();
  } finally {
    if (isRoot) process.seteuid(0);
  }
}

test("a folder that does not exist yet is fine, and is not made", () => {
  const parent = scratchFolder();
  checkOutputFolder(join(parent, "term", "marks"), [parent], []);
  expect(readdirSync(parent)).toEqual([]);
});

test.skipIf(process.platform === "win32")("an unwritable folder is refused", () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o555);
  for (const out of [folder, join(folder, "marks")]) {
    const check = () => withoutPrivilege(() => checkOutputFolder(out, [], []));
    expect(check).toThrow(`Cannot write to ${out}: you do not have permission.`);
  }
});

test("a file is no folder", () => {
  const file = join(scratchFolder({ marks: "" }), "marks");
  for (const out of [file, join(file, "inner")])
    expect(() => checkOutputFolder(out, [], [])).toThrow("marks is a file");
});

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
