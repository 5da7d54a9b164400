import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { writeFiles } from "./scratch.js";

const IMPORTS = `import { answerWith, converse, inTurn } from "gradekit";
import { afterEach, beforeAll, beforeEach, describe, expect, it, test, vi } from "vitest";
import * as student from "../../solution/task/task.js";
`;

/** An invented assignment, "task". `fields` is the source of its definition's, and `files` are by path in the course. */
export async function loadTask({ fields, solution, spec, files = {} }) {
  const course = {
    "assignments/task/assignment.ts": `import { SyntaxKind } from "ts-morph";\nexport default { title: "Task", ${fields} };`,
    "package.json": '{ "type": "module" }',
    "solution/task/task.ts": solution,
    "tests/task/public.spec.ts": IMPORTS + spec,
    ...files,
  };
  const from = mkdtempSync(join(tmpdir(), "task-"));
  writeFiles(from, course);
  return loadAssignment("task", { from }).finally(() => rmSync(from, { recursive: true }));
}

export const scoresOf = (result) => result.reason ?? result.parts.map(({ score }) => score);

export const failuresOf = (result) =>
  result.parts.flatMap(({ checks }) => checks.flatMap(({ failure }) => failure ?? []));

/** The first failure's headline, and its line if it has one. */
export function toldOf(result) {
  const [{ headline, location } = {}] = failuresOf(result);
  return result.reason ?? [headline, location?.line].filter(Boolean).join(":");
}
