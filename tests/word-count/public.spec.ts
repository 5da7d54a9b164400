import { disk } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/word-count/word-count.js";
import { mustRead, mustWrite } from "./files.js";

describe("readWords", () => {
  test("should give the words of a line", () => mustRead("one two three", ["one", "two", "three"]));
  test("should give them in lower case", () => mustRead("Big BEN", ["big", "ben"]));
  test("should split the handout's example", () => mustRead("It's 9 o'clock!", ["it", "s", "o", "clock"]));
  test("should give no words for an empty file", () => mustRead("", []));

  test("should give no words for a file that does not exist", async () => {
    expect(await student.readWords("missing.txt")).toEqual([]);
  });

  test("should read all of story.txt", async () => {
    expect(await student.readWords("story.txt")).toEqual(
      disk
        .read("story.txt")
        ?.toLowerCase()
        .match(/[a-z]+/g),
    );
  });
});

describe("writeCounts", () => {
  test("should write one word", () => mustWrite(["cat"], ["cat,1"]));
  test("should put the words in alphabetical order", () => mustWrite(["pear", "fig"], ["fig,1", "pear,1"]));

  test("should count the handout's example", () =>
    mustWrite(["to", "be", "or", "not", "to", "be"], ["be,2", "not,1", "or,1", "to,2"]));

  test("should replace what the file held", () => {
    disk.write("counts.csv", "old,7\n");
    return mustWrite(["new"], ["new,1"]);
  });
});
