import { readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { KIT } from "../support/cli.js";

const ACTIONLINT = process.env.ACTIONLINT || "actionlint";
const WORKFLOWS = ["templates/workflows", ".github/workflows"].flatMap((folder) =>
  readdirSync(join(KIT, folder))
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${folder}/${name}`),
);

const isAbsent = !process.env.ACTIONLINT && (await execa(ACTIONLINT, ["-version"], { reject: false })).failed;

test("every workflow passes actionlint", async ({ skip }) => {
  const reason = "Workflows are not linted: actionlint is not on PATH, and ACTIONLINT does not name it.";
  if (isAbsent) process.stderr.write(`${reason}\n`);
  skip(isAbsent, reason);
  expect(WORKFLOWS).toContain("templates/workflows/handout.yml");
  const { all, exitCode } = await execa(ACTIONLINT, WORKFLOWS, { cwd: KIT, all: true, reject: false });
  expect({ all, exitCode }).toEqual({ all: "", exitCode: 0 });
});
