import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { KIT } from "../support/cli.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

/** It notes itself as the real build does. `MEANWHILE` is code that runs in the middle of it. */
const BUILD = `import fs from "node:fs";
import { noteBuild } from "./build-stamp.js";
const noteSuccess = noteBuild();
console.log("built");
eval(process.env.MEANWHILE);
noteSuccess();`;

test("prepare builds whenever dist/ may not be what the sources give, and only then", async () => {
  const files = { "package.json": '{ "type": "module" }', "grader/a/b.ts": "1", "dist/b.js": "1" };
  const cwd = scratchFolder({ ...files, "scripts/build.js": BUILD });
  for (const name of ["prepare.js", "build-stamp.js"]) cpSync(join(KIT, "scripts", name), join(cwd, "scripts", name));
  const builds = async (MEANWHILE = "") =>
    (await execa(process.execPath, ["scripts/prepare.js"], { cwd, env: { MEANWHILE }, reject: false })).stdout !== "";

  expect([await builds(), await builds()]).toEqual([true, false]);
  for (const path of ["grader/a/b.ts", "grader/new.ts", "package-lock.json", "dist/b.js"]) {
    writeFiles(cwd, { [path]: "2" });
    expect([path, await builds()]).toEqual([path, true]);
  }
  rmSync(join(cwd, "grader/new.ts"));
  expect(await builds("process.exit(1)")).toBe(true);
  expect(await builds('fs.writeFileSync("grader/a/b.ts", "3")')).toBe(true);
  expect([await builds(), await builds()]).toEqual([true, false]);
});
