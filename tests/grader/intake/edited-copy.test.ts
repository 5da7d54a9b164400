import { expect, test } from "vitest";
import { loadAssignment } from "../../../grader/engine/load-assignment.js";
import { collectSubmission } from "../../../grader/intake/collect.js";
import { providedFiles } from "../../../grader/model/assignment.js";
import { problemsOf } from "../../../grader/model/problems.js";
import { hashOf } from "../../../grader/model/submission.js";
import { edited, PLAIN } from "../../support/submissions.js";

const { gradeAll } = await import("../../../dist/engine/pool/grade-all.js");
const assignment = await loadAssignment("guess-the-word");
const { "words.ts": WORDS, "scanner.ts": SCANNER } = providedFiles(assignment);

function collect(copies, source = PLAIN) {
  const files = { "guess-the-word.ts": source, ...copies };
  const store = { size: (path) => files[path]?.length, read: (path) => Buffer.from(files[path]) };
  return collectSubmission("guess-the-word.ts", store, assignment);
}

test("line ends, spaces, comments and a formatter's choices are no edit", async () => {
  const formatted = `// Mine\n${WORDS}`.replaceAll(";\n", "\r\n").replaceAll("  ", "\t");
  expect(await collect({ "words.ts": formatted, "scanner.ts": SCANNER })).toEqual(await collect({}));
});

test("an edit is noted, and changes neither the hash nor the mark", async () => {
  const submission = await collect({ "words.ts": WORDS.replace("lantern", "torch") });
  expect([submission.editedProvided, hashOf(submission)]).toEqual([{ "words.ts": [] }, hashOf(await collect({}))]);
  const [{ score, notes }] = await gradeAll(assignment, [submission]);
  expect([score, notes[0].message]).toEqual([100, expect.stringMatching(/words\.ts differs.*use the original/)]);
});

test("a failure on a line that uses what only the student's copy has says so", async () => {
  const method = await collect(
    { "scanner.ts": "export class Scanner {\n  readLetter() {\n    return 'a';\n  }\n}\n" },
    edited(PLAIN, ["scanner.next()", "scanner.readLetter()"]),
  );
  const exported = await collect(
    { "words.ts": WORDS.replace("const WORDS", "export $&") },
    edited(PLAIN, ["{ getRandomWord", "{ WORDS"], ["getRandomWord(seed)", "WORDS[seed % WORDS.length]"]),
  );
  const results = await gradeAll(assignment, [method, exported]);
  expect(results.map((result) => problemsOf(result)[0].failure.explanation)).toEqual([
    expect.stringContaining("Only your copy of scanner.ts offers readLetter"),
    expect.stringContaining("Only your copy of words.ts offers WORDS"),
  ]);
});
