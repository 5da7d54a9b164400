import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { kitManifest } from "../../../../grader/support/kit.js";
import { packageForChecksAlone } from "../../../../grader/targets/handout/install.js";
import { runtimeFiles } from "../../../../grader/targets/handout/runtime-files.js";

const require = createRequire(import.meta.url);
const COMPILER = createRequire(require.resolve("ts-morph"))("@ts-morph/common/package.json").version;

test("the kit pins the packages whose insides it uses, at the versions that it loads", () => {
  expect(kitManifest().dependencies).toMatchObject({
    "@ts-morph/common": COMPILER,
    yauzl: require("yauzl/package.json").version,
  });
});

test("an autograder pins every package, and the compiler that ts-morph loads", () => {
  const { dependencies } = JSON.parse(packageForChecksAlone().get("package.json"));
  expect(dependencies["@ts-morph/common"]).toBe(COMPILER);
  expect(Object.values(dependencies).filter((version) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual([]);
});

test("a handout and both autograders grade with the same bytes, and hold none of the marking page's libraries", () => {
  const [handout, ...others] = ["handout", "classroom50", "gradescope"].map(runtimeFiles);
  for (const files of others) {
    expect(files.get("grader.cjs").equals(handout.get("grader.cjs"))).toBe(true);
    expect(`${files.get("LICENSES.txt")}`).toMatch(/sucrase/);
    expect(`${files.get("LICENSES.txt")}`).not.toMatch(/hono|preact/);
  }
});
