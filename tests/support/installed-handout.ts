import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, inject } from "vitest";
import { OUTSIDE_CI } from "./cli.js";

/** Does what `npm install` does in a handout. npm runs once for each list of packages, and other handouts get a copy. */
export async function installHandout(folder) {
  const { "": _own, ...packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8")).packages;
  const shared = join(inject("sharedFolder"), createHash("sha256").update(JSON.stringify(packages)).digest("hex"));
  const installed = join(folder, "node_modules");
  if (existsSync(shared)) return cpSync(shared, installed, { recursive: true });
  expect((await execa("npm", ["install"], { cwd: folder, env: OUTSIDE_CI, reject: false })).exitCode).toBe(0);
  const unfinished = `${shared}-${randomUUID()}`;
  cpSync(installed, unfinished, { recursive: true });
  try {
    renameSync(unfinished, shared);
  } catch {} // A test on another core was first.
}
