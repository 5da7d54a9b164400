import { chmodSync, readdirSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { holdingFolder } from "../../../../grader/class/output/lock.js";
import { scratchFolder } from "../../../support/scratch.js";

const NOBODY = 65534;
const HERE = hostname().replace(/[^\w-]/g, "_");
const done = async () => "done";

/** Root may write anywhere, so it steps down for a moment. */
async function withoutPrivilege(action) {
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(NOBODY);
  try {
    return await action();
  } finally {
    if (isRoot) process.seteuid(0);
  }
}

test("a run that fails leaves no folder, however deep", async () => {
  const parent = scratchFolder();
  await expect(holdingFolder(join(parent, "term", "marks"), () => Promise.reject(new Error("no")))).rejects.toThrow(
    "no",
  );
  expect(readdirSync(parent)).toEqual([]);
});

test.for([`${process.ppid}@${HERE}`, "99999999@another-machine"])("the lock of %s is respected", async (holder) => {
  const folder = scratchFolder({ [`.gradekit-lock-${holder}`]: "" });
  await expect(holdingFolder(folder, done)).rejects.toThrow(`Another run is using ${folder}.`);
  expect(readdirSync(folder)).toEqual([`.gradekit-lock-${holder}`]);
});

test("the lock of a dead process is cleared at once", async () => {
  const folder = scratchFolder({ [`.gradekit-lock-99999999@${HERE}`]: "" });
  expect(await holdingFolder(folder, done)).toBe("done");
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(process.platform === "win32")("an unwritable folder is refused", async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o555);
  for (const out of [folder, join(folder, "marks")]) {
    const holding = withoutPrivilege(() => holdingFolder(out, done));
    await expect(holding).rejects.toThrow(`Cannot write to ${out}: you do not have permission.`);
  }
});

test("a file is no folder", async () => {
  const file = join(scratchFolder({ marks: "" }), "marks");
  for (const out of [file, join(file, "inner")])
    await expect(holdingFolder(out, done)).rejects.toThrow("marks is a file");
});
