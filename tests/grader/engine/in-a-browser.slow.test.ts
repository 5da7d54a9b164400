import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect } from "vitest";
import { loadAssignment } from "../../../grader/engine/load-assignment.js";
import { starterOf } from "../../../grader/model/assignment.js";
import { browserTest } from "../../support/browser.js";
import { edited, gradeEach, PLAIN, submissionOf } from "../../support/submissions.js";

const test = browserTest();

// With no alias, plugin or external module, this fails if anything that grades imports one of Node's.
const { outputFiles } = await build({
  entryPoints: ["tests/support/browser-worker.js"],
  bundle: true,
  write: false,
  platform: "browser",
  logLevel: "error",
  tsconfigRaw: {},
});
const RUNTIME = {
  engine: readFileSync("dist/runtime/engine.wasm", "base64"),
  assets: JSON.parse(readFileSync("dist/runtime/assets.json", "utf8")),
};

async function expectSameAsInNode(open, assignment, submissions, options = {}) {
  const page = await open({ "page.html": "<!doctype html><title>Grading</title>" });
  const text = await page.evaluate(
    ([source, job]) => {
      const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      worker.postMessage(JSON.parse(job));
      return new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
      });
    },
    [outputFiles[0].text, JSON.stringify({ ...RUNTIME, assignment, submissions, options })],
  );
  const inNode = await gradeEach(submissions, assignment, options);
  expect(JSON.parse(text)).toEqual(JSON.parse(JSON.stringify(inNode)));
  return inNode;
}

const OFF_BY_ONE = edited(PLAIN, ["i < word.length; i++", "i < word.length - 1; i++"]);

test("right, wrong, broken and endless work gets the same marks and words as in Node", async ({ open }) => {
  const sources = [
    PLAIN,
    OFF_BY_ONE,
    edited(PLAIN, ["zeros.push(0);", "zeros.push(0;"]),
    edited(PLAIN, ["zeros.push(0);", ""]),
    edited(PLAIN, ["return !guesses.includes(0);", "console.log({ guesses }); return guesses.lenght;"]),
  ];
  const submissions = sources.map((source) => submissionOf(source));
  const results = await expectSameAsInNode(open, await loadAssignment("guess-the-word"), submissions);
  expect(results.map(({ score }) => score === 100)).toEqual([true, false, false, false, false]);
});

test("so does a trace", async ({ open }) => {
  const assignment = await loadAssignment("guess-the-word");
  const [{ trace }] = await expectSameAsInNode(open, assignment, [submissionOf(OFF_BY_ONE)], { trace: {} });
  expect(trace.rows.length).toBeGreaterThan(5);
});

test.for(["tip-split", "word-count", "playlist", "bug-hunt"])(
  "so do %s's solution and starter",
  async (id, { open }) => {
    const assignment = await loadAssignment(id);
    const [solution, starter] = await expectSameAsInNode(open, assignment, [
      assignment.solution,
      starterOf(assignment),
    ]);
    expect([solution.score, starter.score < 100]).toEqual([100, true]);
  },
);
