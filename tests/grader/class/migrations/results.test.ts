import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recoverClass } from "../../../../grader/class/migrations/results.js";
import { readStoredClass } from "../../../../grader/class/stored-class-file.js";
import { hashOf } from "../../../../grader/model/submission.js";
import { renderFeedbackPage } from "../../../../grader/report/html/feedback-page.js";
import { KIT } from "../../../support/cli.js";
import { entryFailing, entryNotGraded, resultsOf } from "../../../support/marks.js";
import { outcomeWithRows } from "../../../support/policy.js";
import { scratchFolder } from "../../../support/scratch.js";

const RELEASED = join(KIT, "tests/released/ac09314");

test("the results and the code are those that the release stored in its shards", () => {
  const shards = ["1", "2"].map((shard) => readStoredClass(join(RELEASED, "shards", shard, "shard.json"), "shard"));
  const recovered = recoverClass(join(RELEASED, "marks"));
  expect(recovered).toMatchObject({ outline: shards[0].outline, platform: "folders", isRecovered: true });
  expect(recovered.work).toEqual([shards[0].work[0], shards[1].work[0], shards[0].work[1]]);
});

test("a page that is gone, or shows other code, costs only that student's code", () => {
  const folder = scratchFolder();
  cpSync(join(RELEASED, "marks"), folder, { recursive: true });
  rmSync(join(folder, "feedback/ann.html"));
  const page = join(folder, "feedback/bob.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("sum = 1", "sum = 0"));
  const { work } = recoverClass(folder);
  expect(work.map(({ submission, result }) => [!!submission, result.score])).toEqual([
    [false, 100],
    [false, 60],
    [true, 90],
  ]);
});

test("several files come back, with their markup and their last line break or none", () => {
  const files = { "a&b.ts": 'const a = "</code></li>&amp;";\n\n', "main.ts": "if (a < 1) {\n\t`'\n`;\n}" };
  const submission = { main: "main.ts", files };
  const results = resultsOf([entryFailing("ann", [], { hash: hashOf(submission) })]);
  const page = renderFeedbackPage(results.submissions[0], results, submission);
  const folder = scratchFolder({ "results.json": JSON.stringify(results), "feedback/ann.html": page });
  expect(recoverClass(folder).work[0].submission).toEqual(submission);
});

test("a total that was set, and a doubt about an override, are undone", () => {
  const work = [entryNotGraded("ann"), entryNotGraded("bob"), entryFailing("cy", ["add/small"])].map(
    ({ id, late, doubts, flags, ...result }) => ({ student: { id, late, flags }, result }),
  );
  const rows = "ann,total,12,On paper\nbob,add,plus 1,Neat\ncy,total,minus 3,Late";
  const { results } = outcomeWithRows({ outline: resultsOf([]), platform: "folders", warnings: [], work }, rows);
  expect(results.submissions.map(({ score }) => score)).toEqual([12, null, 23.67]);
  expect(recoverClass(scratchFolder({ "results.json": JSON.stringify(results) })).work).toEqual(work);
});

test("a damaged results.json is named", () => {
  expect(() => recoverClass(scratchFolder({ "results.json": "{" }))).toThrow(/results.json is missing or damaged/);
});
