import { fileURLToPath } from "node:url";
import { execa } from "execa";

export const KIT = fileURLToPath(new URL("../../", import.meta.url));
export const BIN = fileURLToPath(new URL("../../bin/gradekit.js", import.meta.url));

/** Keeps a command from reporting into the CI run that is testing it. */
export const OUTSIDE_CI = { GITHUB_ACTIONS: "", GITHUB_STEP_SUMMARY: "", FORCE_COLOR: undefined };

/** Runs the real command. It never rejects: look at `exitCode`. */
export function gradekit(args, options = {}) {
  return execa(process.execPath, [BIN, ...args], { reject: false, ...options, env: { ...OUTSIDE_CI, ...options.env } });
}
