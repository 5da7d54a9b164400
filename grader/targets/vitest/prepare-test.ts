import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Disk } from "../../engine/node/disk.js";
import { decodeSource } from "../../support/decode.js";
import { commonJsExportsOf, requireFile } from "./common-js.js";
import { PROVIDED_CALL } from "./converse.js";
import { nativeRun } from "./run.js";

export { nativeRun };

export interface TestPlace {
  course: string;
  id: string;
  data?: string[];
  /** Imports a file as if for the first time. */
  importAfresh(path: string): Promise<unknown>;
}

/** Under plain vitest this runs before each test of a spec, to give it what a check has. */
export function prepareTest({ course, id, data = [], importAfresh }: TestPlace): void {
  const solution = join(course, "solution", id);
  const files = data.map((name) => [name, decodeSource(readFileSync(join(course, "assignments", id, name)))]);
  nativeRun().disk = new Disk(Object.fromEntries(files), [solution, join(course, "assignments", id), process.cwd()]);
  nativeRun().answers = {};
  nativeRun().solutionFolder = solution;
  Reflect.set(globalThis, Symbol.for(PROVIDED_CALL), (name: string, _args: unknown[], call: () => unknown) => {
    const given = Object.hasOwn(nativeRun().answers, name) && nativeRun().answers[name];
    return given ? given[given.push(given.shift()) - 1] : call();
  });
  nativeRun().runScript = async (name) => {
    const file = join(solution, name);
    process.argv[1] = file;
    return commonJsExportsOf(file) ? requireFile(file, new Map()) : importAfresh(file);
  };
}
