import { build } from "esbuild";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../grader/engine/edits/catalogue.js";
import { nodesWithin, REPAIRS, repairsAt } from "../../../../grader/engine/edits/repairs.js";
import { withChanges } from "../../../../grader/model/change.js";
import { solutionOf } from "../../../support/verify-course.js";

test("each kind of edit has an id of its own, and is tagged for planting, repair or both", () => {
  expect(new Set(CATALOGUE.map(({ id }) => id)).size).toBe(CATALOGUE.length);
  expect(CATALOGUE.filter(({ question, mutation }) => !question && !mutation)).toEqual([]);
});

test("no repair moves a line", () => {
  const source = "export function f(a: number) {\n  if (a > 1 &&\n    a < 9)\n    console.log(\n      a);\n}";
  const { submission, files, checker } = solutionOf(source);
  const nodes = nodesWithin([{ file: "a.ts", start: 0, end: source.length }], { sources: files, checker });
  const candidates = REPAIRS.flatMap((kind) => repairsAt(nodes, kind, checker));
  const lineCounts = candidates.map(({ changes }) => withChanges(submission, changes).files["a.ts"].split("\n").length);
  expect(new Set(lineCounts)).toEqual(new Set([6]));
});

test("planting faults needs the compiler, and not ts-morph", async () => {
  const { metafile } = await build({
    entryPoints: ["dist/engine/mark/kinds/own-tests/planted.js"],
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
  });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(imported.filter((path) => /^ts-morph|read\/project/.test(path))).toEqual([]);
});
