import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { GradeOptions } from "../../engine/grader.js";
import type { Assignment } from "../../model/assignment.js";
import { builtFile } from "../../support/kit.js";
import { withForwardSlashes } from "../../support/slashes.js";
import { sha256 } from "../output/manifest.js";

/** The kit's version would not do, since a clone changes between releases. The compiler is the one part that is not built in. */
function kitBuild(): string[] {
  const paths = readdirSync(builtFile(""), { recursive: true, encoding: "utf8" }).map(withForwardSlashes);
  const running = paths.filter((path) => /\.(c?js|json|wasm)$/.test(path)).sort();
  const compiler: string = createRequire(import.meta.url)("@ts-morph/common/package.json").version;
  return [compiler, ...running.map((path) => sha256(readFileSync(builtFile(path))))];
}

/**
 * A hash of all that a result depends on besides the work. The assignment goes in whole, as a worker gets it, but for
 * where it lies. Node counts because it runs the specs, and formats numbers and dates for the sandbox.
 */
export function basisOf(assignment: Assignment, options: GradeOptions): string {
  const { node, icu } = process.versions;
  return sha256(JSON.stringify([{ ...assignment, course: "" }, options, kitBuild(), node, icu]));
}
