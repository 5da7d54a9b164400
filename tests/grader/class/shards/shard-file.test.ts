import { expect, test } from "vitest";
import { shardFileText } from "../../../../grader/class/shards/shard-file.js";

test("attempts do not change the class's hash, so shards from before they were stored still merge", () => {
  const hashOf = (work) => JSON.parse(shardFileText({}, { students: [work] })).content.classHash;
  const work = { student: { id: "ann" }, submission: { main: "a.ts", files: { "a.ts": "" } } };
  expect(hashOf({ ...work, attempts: [{ submission: work.submission, gradedFile: "a.ts", late: false }] })).toBe(
    hashOf(work),
  );
});
