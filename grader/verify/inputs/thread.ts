import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { nodePlatform } from "../../engine/pool/node-platform.js";
import { prepareContext } from "../../engine/run/context.js";
import type { Listed } from "../../engine/run/listing.js";
import { Specs } from "../../engine/run/specs.js";
import type { Assignment } from "../../model/assignment.js";
import { decodeSource } from "../../support/decode.js";
import { type Catcher, Search, type Survivor } from "./search.js";

export interface ToSearch {
  assignment: Assignment;
  survivors: Survivor[];
}

export interface Searched {
  /** All the tests of the specs, as the sandbox runs them. */
  tests: Listed[];
  /** In the order of the survivors. */
  catchers: (Catcher | undefined)[];
  /** Why the search broke off, if it did. */
  failure?: string;
}

const { assignment, survivors } = workerData as ToSearch;

/** `student.fare` where the specs write that, and otherwise `fare`. */
function spellingIn(tests: readonly Listed[]): (name: string) => string {
  const files = new Set(tests.map(({ file }) => file));
  const source = [...files].map((file) => decodeSource(readFileSync(join(assignment.course, file)))).join("\n");
  const modules = [...source.matchAll(/import (?:\* as )?([\w$]+) from ["'][./]*solution\//g)].map(([, name]) => name);
  return (name) => modules.map((module) => `${module}.${name}`).find((member) => source.includes(member)) ?? name;
}

// What a spec prints is no part of the report.
process.stdout.write = () => true;
process.stderr.write = () => true;

const platform = nodePlatform();
const specs = new Specs(assignment, platform);
const tests = await specs.list();
const searched: Searched = { tests, catchers: [] };
try {
  if (survivors.length > 0) {
    const context = await prepareContext(assignment, specs.definition(), platform);
    const search = await Search.begin(context, specs, tests, spellingIn(tests));
    searched.catchers = await search.catchers(survivors);
  }
} catch (error) {
  // Whether the assignment is fit does not depend on it.
  searched.failure = (error as Error).message;
}
parentPort?.postMessage(searched);
