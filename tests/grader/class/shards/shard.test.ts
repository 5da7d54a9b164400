import { expect, test } from "vitest";
import { parseShard } from "../../../../grader/class/shards/shard.js";

test("reads I/N", () => {
  expect(parseShard("2/12")).toEqual({ index: 2, count: 12 });
});

test.for(["0/2", "3/2", "1/0", "2", "1/2/3", "-1/2", "1.5/2", "1/1001", ""])("refuses %j", (text) => {
  expect(parseShard(text)).toBeUndefined();
});
