import { disk, seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/word-count/word-count.js";
import { mustRead, mustWrite } from "./files.js";

describe("readWords", () => {
  test.for<[string, string, string[]]>([
    ["should read every line", "red sky\n\nat night\n", ["red", "sky", "at", "night"]],
    ["should read Windows line ends and tabs", "north\r\nsouth\teast\r\n", ["north", "south", "east"]],
    ["should keep a word that comes again", "row row Row your boat", ["row", "row", "row", "your", "boat"]],
    ["should leave out punctuation", '  "Wait... what?" (Zed)', ["wait", "what", "zed"]],
    ["should end a word at a digit, a hyphen or _", "b2b x-ray snake_case", ["b", "b", "x", "ray", "snake", "case"]],
    ["should know where the alphabet ends", "@AZ[`az{", ["az", "az"]],
    ["should give no words for a file without letters", "12 + 30 = 42\n", []],
  ])("%s", ([, text, words]) => mustRead(text, words));

  test("should read a file in a folder", () => mustRead("Dear diary", ["dear", "diary"], "notes/Monday.txt"));

  test("should read the file anew each time", async () => {
    await mustRead("before", ["before"]);
    await mustRead("and after", ["and", "after"]);
  });

  test("should give no words for another file that does not exist", async () => {
    expect(await student.readWords("chapter-two.txt")).toEqual([]);
  });
});

describe("writeCounts", () => {
  test.for<[string, string[], string[]]>([
    ["should count a word that is all there is", Array(12).fill("la"), ["la,12"]],
    ["should sort by word, and not by count", ["yak", "ant", "yak", "owl", "owl", "yak"], ["ant,1", "owl,2", "yak,3"]],
    ["should tell a word from its beginning", ["then", "the", "he", "the"], ["he,1", "the,2", "then,1"]],
    ["should count the word constructor", ["constructor", "a", "constructor"], ["a,1", "constructor,2"]],
  ])("%s", ([, words, lines]) => mustWrite(words, lines));

  test("should write to the path that it is given", () => mustWrite(["up", "up"], ["up,2"], "Tally.txt"));

  test("should leave nothing of a longer file", () => {
    disk.write("counts.csv", "apple,10\nbanana,20\ncherry,30\n");
    return mustWrite(["kiwi"], ["kiwi,1"]);
  });

  test("should count afresh each time", async () => {
    await mustWrite(["sun", "moon"], ["moon,1", "sun,1"], "first.csv");
    await mustWrite(["sun", "star"], ["star,1", "sun,1"], "second.csv");
  });

  test("should count a long list", () => {
    const random = seededRandom(1);
    const words = Array.from({ length: 120 }, () => random.text("bdeos", 2));
    const lines = [...new Set(words)].sort().map((word) => `${word},${words.filter((one) => one === word).length}`);
    return mustWrite(words, lines);
  });
});
