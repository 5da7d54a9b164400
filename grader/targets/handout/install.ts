import { readFileSync } from "node:fs";
import type { Assignment } from "../../model/assignment.js";
import { builtFile, kitManifest } from "../../support/kit.js";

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

/** With the types that the student's editor needs. */
export function installFor(assignment: Assignment): Install {
  return installs()[hasOwnTests(assignment) ? "withTests" : "plain"];
}

export function installForChecksAlone(): Install {
  return installs().withoutEditor;
}

export function lockFile(name: string, { dependencies, packages }: Install): object {
  const own = { name, dependencies, engines: kitManifest().engines };
  return { name, lockfileVersion: 3, requires: true, packages: { "": own, ...packages } };
}
