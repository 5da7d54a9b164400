import { readFileSync } from "node:fs";
import type { Assignment } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import { builtFile, kitManifest } from "../../support/kit.js";
import { asJson } from "../../support/text.js";
import type { Files } from "../../support/write-new.js";

/** What `npm install` fetches for a handout. The build takes it from the kit's own lock file. */
export interface Install {
  dependencies: Record<string, string>;
  /** As a lock file lists them. */
  packages: Record<string, object>;
}

export function hasOwnTests({ parts }: Assignment): boolean {
  return parts.some(({ runsAs }) => runsAs === "tests");
}

function installs(): Record<"withoutEditor" | "plain" | "withTests", Install> {
  return JSON.parse(readFileSync(builtFile("targets/handout/installs.json"), "utf8"));
}

/** With the types that the student's editor needs for TypeScript. */
export function installFor(assignment: Assignment): Install {
  if (isJavaScript(assignment.mainFile)) return installs().withoutEditor;
  return installs()[hasOwnTests(assignment) ? "withTests" : "plain"];
}

/** The manifest and lock file of an autograder, which has no editor. */
export function packageForChecksAlone(): Files {
  const [name, install] = ["gradekit-autograder", installs().withoutEditor];
  const manifest = {
    name,
    private: true,
    type: "module",
    engines: kitManifest().engines,
    dependencies: install.dependencies,
  };
  return new Map([
    ["package.json", asJson(manifest)],
    ["package-lock.json", asJson(lockFile(name, install))],
  ]);
}

export function lockFile(name: string, { dependencies, packages }: Install): object {
  const own = { name, dependencies, engines: kitManifest().engines };
  return { name, lockfileVersion: 3, requires: true, packages: { "": own, ...packages } };
}
