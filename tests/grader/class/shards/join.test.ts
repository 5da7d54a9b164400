import { join } from "node:path";
import { expect, test } from "vitest";
import { joinShards, readShardFile } from "../../../../grader/class/shards/join.js";
import { isInShard } from "../../../../grader/class/shards/shard.js";
import { storedClassJson } from "../../../../grader/class/stored-class-file.js";
import { entryFailing, OUTLINE } from "../../../support/marks.js";
import { scratchFolder } from "../../../support/scratch.js";

const CLASS = [..."abcdefg"].map((id) => ({ student: { id, late: false, flags: [] }, result: entryFailing(id) }));

function textOf(index, count, { outline, ...shared } = {}) {
  const shard = { index, count };
  const work = CLASS.filter((_, at) => isInShard(at, shard));
  const graded = { outline: { ...OUTLINE, ...outline }, platform: "folders", warnings: [], shard, work };
  return [...storedClassJson({ ...graded, classHash: "all", ...shared })].join("");
}

const read = (text) => readShardFile(scratchFolder({ "shard.json": text }));
const shard = (index, count, change) => ({ ...read(textOf(index, count, change)), folder: `s${index}` });

test.for([1, 3, 7, 9])("%i shards in any order give the class in its own", (count) => {
  const shards = Array.from({ length: count }, (_, at) => shard(count - at, count));
  expect(joinShards(shards).graded.work).toEqual(CLASS);
});

test("missing and repeated shards are refused by name", () => {
  expect(() => joinShards([shard(2, 4), shard(4, 4)])).toThrow("Shards 1/4 and 3/4 are missing.");
  expect(() => joinShards([shard(1, 2), { ...shard(1, 2), folder: "copy" }])).toThrow(
    "Shard 1/2 is repeated: it is in s1 and copy. Shard 2/2 is missing.",
  );
});

test.for([
  ["assignments", { outline: { assignment: "till" } }],
  ["versions of the assignment", { outline: { assignmentVersion: "v2" } }],
  ["downloads", { classHash: "another" }],
  ["overrides", { overrides: btoa("student,part,mark,reason\na,total,1,r") }],
])("shards of different %s are refused by name", ([difference, change]) => {
  expect(() => joinShards([shard(1, 3), shard(2, 3, change), shard(3, 3)])).toThrow(
    `different ${difference}: s1 (shard 1/3) and s3 (shard 3/3) against s2 (shard 2/3)`,
  );
});

test("shards of two different splits are refused", () => {
  expect(() => joinShards([shard(1, 2), shard(2, 3)])).toThrow("different numbers of shards");
});

test("what is no whole shard is refused", () => {
  const text = textOf(1, 1);
  expect(() => read(text.slice(0, 500))).toThrow("is damaged");
  expect(() => read(text.replace('"score":30', '"score":31'))).toThrow("has been edited");
  expect(() => read(text.replace('"formatVersion":2', '"formatVersion":3'))).toThrow("this is the older");
  expect(() => readShardFile(scratchFolder())).toThrow("is not a shard");
  expect(() => readShardFile(join(scratchFolder(), "gone"))).toThrow("There is no folder");
});

test("an earlier gradekit's shards are joined, but not with another version's", () => {
  const earlier = (index) => read(textOf(index, 2).replace(/"gradekit":"[^"]*"/, '"gradekit":"0.0.1"'));
  expect(joinShards([earlier(1), earlier(2)]).graded.work).toEqual(CLASS);
  expect(() => joinShards([earlier(1), shard(2, 2)])).toThrow("different versions of gradekit");
});
