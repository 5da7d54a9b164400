import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { kitManifest } from "../../../grader/support/kit.js";
import { RUN_ENTRY } from "../../../grader/targets/gradescope/scripts.js";
import { runtimeFiles } from "../../../grader/targets/runtime.js";

const require = createRequire(import.meta.url);
const COMPILER = createRequire(require.resolve("ts-morph"))("@ts-morph/common/package.json").version;

test("the kit pins the packages whose insides it uses, at the versions that it loads", () => {
  expect(kitManifest().dependencies).toMatchObject({
    "@ts-morph/common": COMPILER,
    yauzl: require("yauzl/package.json").version,
  });
});

test("an autograder pins every package, and the compiler that ts-morph loads", async () => {
  const { dependencies } = JSON.parse((await runtimeFiles([RUN_ENTRY])).get("package.json"));
  expect(dependencies["@ts-morph/common"]).toBe(COMPILER);
  expect(Object.values(dependencies).filter((version) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual([]);
});

test.for([
  ["a handout", "targets/handout/student/main.js"],
  ["an autograder", RUN_ENTRY],
])("%s holds neither the marking page nor its libraries", async ([, entry]) => {
  const namesIn = (files) => [...files.keys(), ...Object.keys(JSON.parse(files.get("package.json")).dependencies)];
  const isForReview = (name) => /^dist\/review\/|hono|preact/.test(name);
  expect(namesIn(await runtimeFiles(["review/serve.js"])).filter(isForReview)).toContain("hono");
  expect(namesIn(await runtimeFiles([entry])).filter(isForReview)).toEqual([]);
});
