import { expect, test } from "vitest";
import { fetchSubmission } from "../../../../grader/targets/github/fetch-submission.js";
import { fakeGitHub, refusal } from "../../../support/fake-github.js";
import { gitRepository } from "../../../support/git-repository.js";

const ASSIGNMENT = {
  mainFile: "invented.ts",
  files: { "invented.ts": { role: "student", text: "// To do\n" }, "words.ts": { role: "provided", text: "" } },
};
const MAIN = 'import "./words.js";\nimport "./lib/é.js";\n';

async function fetched(files, { treeLimit = 100, assignment = ASSIGNMENT, ...special } = {}) {
  const github = Object.assign(await fakeGitHub(gitRepository(files, special)), { treeLimit });
  const outcome = await fetchSubmission(github.api(), await github.pullRequest(), assignment);
  return { ...outcome, downloads: github.requests.filter((request) => request.includes("/blobs/")).length };
}

test("only the student's file and what it imports are downloaded, however they were saved", async () => {
  const files = {
    "invented.ts": MAIN,
    "lib/é.ts": Buffer.from("\ufeff// é\r\n", "utf16le"),
    "words.ts": "1",
    "package.json": "{}",
  };
  expect(await fetched(files)).toEqual({
    submission: {
      main: "invented.ts",
      files: { "invented.ts": MAIN, "lib/é.ts": "// é\n" },
      editedProvided: { "words.ts": [] },
    },
    downloads: 3,
  });
});

test.for([
  [{ "src/invented.ts": "1" }, "src/invented.ts"],
  [{ "src/invented.ts": "1", "invented.ts": "2" }, "invented.ts"],
  [{ "src/invented.ts": "1", "invented.ts": "// To do\n" }, "src/invented.ts"],
])("of %j, %s is the work", async ([files, main]) => {
  expect((await fetched(files)).submission.main).toBe(main);
});

test("a missing file is named, with the likely meaning", async () => {
  expect((await fetched({ "work/Invented.ts": "1", ".kit/invented.ts": "1" })).reason).toBe(
    "The commit has neither invented.ts nor src/invented.ts. If work/Invented.ts is your work, move it to invented.ts.",
  );
});

test.for([{ links: { "invented.ts": "other.ts" } }, { links: { src: "lib" } }, { submodules: ["src"] }])(
  "%j is not followed",
  async (special) => {
    expect(await fetched({ "other.ts": "1", "lib/invented.ts": "1" }, special)).toEqual({
      reason: expect.stringContaining("is a link or a submodule"),
      downloads: 0,
    });
  },
);

test("an import that is a link is left out", async () => {
  const { submission } = await fetched(
    { "invented.ts": MAIN, "other.ts": "1" },
    { links: { "lib/é.ts": "../other.ts" } },
  );
  expect(Object.keys(submission.files)).toEqual(["invented.ts"]);
});

test("a file past the limit is refused without a download", async () => {
  expect(await fetched({ "invented.ts": "x".repeat(900_000) })).toEqual({
    reason: expect.stringContaining("too long"),
    downloads: 0,
  });
});

test("a listing that GitHub cuts short loses no file, or else is refused", async () => {
  const many = (folder) => Object.fromEntries([1, 2, 3, 4, 5, 6].map((name) => [`${folder}/${name}.js`, ""]));
  const work = { "src/invented.ts": MAIN, "src/lib/é.ts": "1" };
  const { submission } = await fetched({ ...work, ...many("node_modules") }, { treeLimit: 5 });
  expect(Object.keys(submission.files)).toEqual(Object.keys(work));
  expect((await fetched({ ...work, ...many("src") }, { treeLimit: 5 })).reason).toContain(
    "more files than GitHub will list",
  );
});

test("a refusal from GitHub is not blamed on the student", async () => {
  const github = await fakeGitHub(gitRepository({ "invented.ts": "1" }));
  github.fail(/blobs/, refusal(403, "Resource not accessible by personal access token"));
  await expect(fetchSubmission(github.api(), await github.pullRequest(), ASSIGNMENT)).rejects.toThrow("Contents: read");
});

test("JavaScript is fetched under its own names, with what it requires", async () => {
  const assignment = { mainFile: "invented.js", files: { "invented.js": { role: "student", text: "" } } };
  const files = { "invented.js": 'require("./lib");\n', "lib/index.js": "1" };
  expect((await fetched(files, { assignment })).submission).toEqual({ main: "invented.js", files });
});
