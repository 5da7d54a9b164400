import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PROMISES, RIGHT, SHOW } from "../grader/engine/node/scripts.js";
import { gradekit, KIT, OUTSIDE_CI } from "../support/cli.js";
import { installHandout } from "../support/installed-handout.js";
import { writeFiles } from "../support/scratch.js";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "gradekit-")));
const options = { cwd: folder, reject: false, all: true, env: OUTSIDE_CI };

function start(script: string, input: string, args: string[] = []) {
  writeFiles(folder, { "tip-split.ts": script });
  return execa("npm", ["start", "--silent", "--", ...args], { ...options, input });
}

beforeAll(async () => {
  expect((await gradekit(["handout", "tip-split", "--out", folder])).exitCode).toBe(0);
  await installHandout(folder);
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

test.for(Object.entries(RIGHT))("npm start runs a script on piped lines: %s", async ([, script]) => {
  const { stdout, stderr } = await start(script + SHOW, "84.50\n18\n3\n");
  expect([stdout, stderr]).toEqual([expect.stringContaining("Tip 15.21, total 99.71, each 33.24"), ""]);
});

test("a script gets its arguments", async () => {
  const { all } = await start("console.log(process.argv.slice(2).join(), import.meta.main);", "", [
    "-2",
    "--loud",
    "a b",
  ]);
  expect(all).toBe("-2,--loud,a b true");
});

test("a script that still awaits a line is told that the input has ended", async () => {
  const { all } = await start(`${PROMISES} await rl.question("A"); await rl.question("B");`, "1\n");
  expect(all).toBe("AB\nThe input ended before the program did.");
});

test("an editor finds no error in any of the scripts", async () => {
  const scripts = Object.values(RIGHT).map((script, at) => [`script${at}.ts`, script + SHOW]);
  writeFiles(folder, { "tip-split.ts": "", ...Object.fromEntries(scripts) });
  expect(await execa("tsc", ["-p", "."], { ...options, preferLocal: true, localDir: KIT })).toMatchObject({ all: "" });
});
