// Runs the real batch in this process, on real code, but grades each text only once. Import this only in a file
// named *.mocked.test.ts. Every name in the tests that use it is invented.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { runBatch } from "../../grader/class/run-batch.js";
import { KIT } from "./cli.js";
import { scratchFolder } from "./scratch.js";

vi.mock("../../grader/engine/load-assignment.js", async (original) => {
  const { loadAssignment } = await original();
  const loaded = new Map();
  return { loadAssignment: (id) => loaded.get(id) ?? loaded.set(id, loadAssignment(id)).get(id) };
});

vi.mock("../../grader/engine/pool/grade-all.js", async () => {
  const { grade } = await import("./submissions.js");
  const graded = new Map();
  const once = (submission, id) => {
    const key = JSON.stringify(submission);
    return graded.get(key) ?? graded.set(key, grade(submission, id, { marksOnly: true, skipTypes: true })).get(key);
  };
  return { gradeAll: ({ id }, submissions) => Promise.all(submissions.map((one) => once(one, id))) };
});

export const FILE = "recursion.ts";
export const RIGHT = readFileSync(join(KIT, "solution/recursion", FILE), "utf8");
export const STARTER = (await (await import("../../grader/engine/load-assignment.js")).loadAssignment("recursion"))
  .files[FILE].text;
/** It earns 70. */
export const PARTLY = RIGHT.replace(/(export function sumDigits.*\n)/, "$1  if (n >= 0) return -1;\n");

/** `download` is a folder, or the files of one. `texts` are the contents of the files that the flags name. */
export async function batch(download, texts = {}, out = join(scratchFolder(), "marks")) {
  const folder = scratchFolder(texts);
  const flags = Object.fromEntries(Object.keys(texts).map((flag) => [flag, join(folder, flag)]));
  const from = typeof download === "string" ? download : scratchFolder(download);
  const { results } = await runBatch("recursion", from, { out, ...flags });
  return {
    out,
    results,
    marks: finalMarks(results),
    entries: Object.fromEntries(results.submissions.map((one) => [one.id, one])),
  };
}

function finalMarks({ submissions }) {
  return Object.fromEntries(submissions.map(({ id, score, waiting }) => [id, waiting ? "pending" : score]));
}

export function marksIn(out) {
  return finalMarks(JSON.parse(readFileSync(join(out, "results.json"), "utf8")));
}

/** One folder of a Gradescope export, and its lines of the metadata. `history` has the times of earlier submissions. */
export function gradescope(...submissions) {
  const files = submissions.map(({ id, source = RIGHT }) => [`submission_${id}/${FILE}`, source]);
  const entries = submissions.map(({ id, people, time = "2026-10-01 10:00:00", history = [] }) => [
    `submission_${id}:\n  :submitters:`,
    ...people.map(([name, email]) => `  - :name: ${name}${email ? `\n    :email: ${email}` : ""}`),
    `  :created_at: ${time}.000000000 Z\n  :history:`,
    ...history.map(
      ([earlier, at]) => `  - :status: processed\n    :created_at: ${at}.000000000 Z\n    :id: ${earlier}`,
    ),
  ]);
  return { ...Object.fromEntries(files), "submission_metadata.yml": `---\n${entries.flat().join("\n")}\n` };
}
