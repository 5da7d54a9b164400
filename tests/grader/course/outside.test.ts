import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wayOutOf } from "../../../grader/course/outside.js";
import { loadAssignment } from "../../../grader/engine/load-assignment.js";
import { KIT } from "../../support/cli.js";

test.for([
  ['require("vitest"); require("fs")', "fs"],
  ['require("ts-morph")', "ts-morph"],
  ['import("node:fs/promises")', "node:fs/promises"],
  ["import(name)", "import"],
  ["require(name)", "require"],
  ["process.env.STRICT", "process"],
  ["new Date().getDay()", "Date"],
  ['globalThis["fetch"]', "globalThis"],
  ['eval("1")', "eval"],
])("%s is a way out", async ([code, name]) => {
  expect(await wayOutOf(code)).toBe(name);
});

test.for([
  'require("gradekit:student"); require("node:assert/strict"); require("node:timers/promises")',
  'test("uses process.stdout", () => job.process())',
  "function run(fetch) { return fetch(); }",
])("%s is none", async (code) => {
  expect(await wayOutOf(code)).toBeUndefined();
});

test.for(readdirSync(join(KIT, "solution")))("%s has none, so its results are reused", async (id) => {
  expect(await wayOutOf((await loadAssignment(id)).code)).toBeUndefined();
});
