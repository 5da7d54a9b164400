import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { BIN } from "./cli.js";
import { scratchFolder } from "./scratch.js";

export const OFFLINE = { npm_config_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };

/**
 * A course whose `gradekit` command calls this checkout's, so that `npm ci` needs no registry. A link to the checkout
 * itself would not do: npm 10 builds a linked package even when told to ignore scripts, while other tests are using it.
 */
export async function linkedCourse(files) {
  const course = scratchFolder({
    ...files,
    "package.json": JSON.stringify({ dependencies: { gradekit: "file:kit" } }),
    "kit/package.json": JSON.stringify({ name: "gradekit", version: "0.0.0", bin: "bin.mjs" }),
    "kit/bin.mjs": `#!/usr/bin/env node\nimport ${JSON.stringify(pathToFileURL(BIN))};\n`,
  });
  await execa("npm", ["install", "--package-lock-only"], { cwd: course, env: OFFLINE });
  return course;
}
