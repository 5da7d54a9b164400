import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KIT } from "../support/cli.js";

/** Whatever is run, is copied to where it will be run, or prints advice. */
const PLACES = [".ci", ".github", "assignments", "bench", "bin", "grader", "scripts", "starter", "templates"];

/** Without --no, these fetch a package that is not installed. Without the --, npm takes the command's flags. */
const FETCHES_THE_KIT =
  /\b(npx|npm exec|npm x|bunx|dlx)(?! --no -- gradekit)( +-\S*)* +gradekit\b|\bnpm (install|i|add)( +-\S*)* +gradekit\b/;

function linesMatching(pattern, places) {
  const files = places.flatMap((place) =>
    readdirSync(join(KIT, place), { recursive: true }).map((name) => join(place, name)),
  );
  return [...files, "package.json"]
    .filter((file) => !file.includes("node_modules") && statSync(join(KIT, file)).isFile())
    .flatMap((file) =>
      readFileSync(join(KIT, file), "utf8")
        .split("\n")
        .filter((line) => pattern.test(line))
        .map((line) => `${file}: ${line.trim()}`),
    );
}

test.for([
  ["npx gradekit verify", true],
  ["npx -y gradekit@latest", true],
  ["npx --no gradekit verify --json", true],
  ["npm exec -- gradekit", true],
  ["npm install -D gradekit", true],
  ["npx --no -- gradekit verify", false],
  ["node bin/gradekit.js verify", false],
])("'%s' is refused: %s", ([line, isRefused]) => {
  expect(FETCHES_THE_KIT.test(line)).toBe(isRefused);
});

test("no workflow, script, template or message fetches gradekit from npm, where the name is not ours", () => {
  expect(linesMatching(FETCHES_THE_KIT, PLACES)).toEqual([]);
});

test("no workflow calls conda, which GitHub's machines need not have", () => {
  expect(linesMatching(/\bconda\b/, [".github", "templates"])).toEqual([]);
});
