import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { assignmentsIn } from "../../grader/course/find-course.js";
import { gradekit, KIT } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

/** Links stand in for an install, which takes a minute. install.test.ts makes a real one. */
function linkPackages(course) {
  for (const name of ["gradekit", "vitest", "@types/node"]) {
    const link = join(course, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(name === "gradekit" ? KIT : join(KIT, "node_modules", name), link, "junction");
  }
}

test.for(["tally", ...assignmentsIn(KIT)])("the course that 'new %s' writes has no type errors", async (id) => {
  const cwd = scratchFolder();
  linkPackages(cwd);
  expect((await gradekit(["new", id], { cwd })).exitCode).toBe(0);
  const { all, exitCode } = await execa("tsc", ["-p", "."], {
    cwd,
    preferLocal: true,
    localDir: KIT,
    all: true,
    reject: false,
  });
  expect({ all, exitCode }).toEqual({ all: "", exitCode: 0 });
});
