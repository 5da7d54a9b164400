import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { GradeOptions } from "../../engine/grader.js";
import type { Assignment } from "../../model/assignment.js";
import { builtFile } from "../../support/kit.js";
import { sha256 } from "../output/manifest.js";

/** All the code that the command and its workers run. */
const BUNDLES = ["command", "runtime"];

/** The kit's version would not do, since a clone changes between releases. The compiler is the one part that is not built in. */
function kitBuild(): string[] {
  const files = BUNDLES.map(builtFile).flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => join(folder, name)),
  );
  const compiler: string = createRequire(import.meta.url)("@ts-morph/common/package.json").version;
  return [compiler, ...files.map((file) => sha256(readFileSync(file)))];
}

/**
 * A hash of all that a result depends on besides the work. The assignment goes in whole, as a worker gets it, but for
 * where it lies. Node counts because it runs the specs, and formats numbers and dates for the sandbox.
 */
export function basisOf(assignment: Assignment, options: GradeOptions): string {
  const { node, icu } = process.versions;
  return sha256(JSON.stringify([{ ...assignment, course: "" }, options, kitBuild(), node, icu]));
}
