import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { hasFullMarks, type Result } from "../model/result.js";
import { asJson } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { renderJunit } from "./ci/junit.js";
import { type PublishOptions, publishToCi } from "./ci/publish.js";

export interface ResultFiles {
  result?: string;
  junit?: string;
}

export function save(path: string | undefined, render: () => string): void {
  if (path === undefined) return;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, render());
  } catch (error) {
    throw new UserError(`${path} cannot be written (${(error as NodeJS.ErrnoException).code}). Name another file.`);
  }
}

/** Prints one result, saves it where that was asked for, and gives the exit status. */
export function outputResult(result: Result, options: PublishOptions, files: ResultFiles): number {
  publishToCi(result, options);
  save(files.result, () => asJson(result));
  save(files.junit, () => renderJunit(result));
  if (result.score === null) return 2;
  return hasFullMarks(result) ? 0 : 1;
}
