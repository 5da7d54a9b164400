import { disk } from "gradekit";
import { expect } from "vitest";
import * as student from "../../solution/word-count/word-count.js";

export async function mustRead(text: string, words: string[], path: string = "text.txt"): Promise<void> {
  disk.write(path, text);
  expect(await student.readWords(path)).toEqual(words);
}

export async function mustWrite(words: string[], lines: string[], path: string = "counts.csv"): Promise<void> {
  await student.writeCounts([...words], path);
  // Either kind of line end will do, and the last one is optional.
  const written = disk.read(path)?.replaceAll("\r\n", "\n").replace(/\n$/, "");
  expect(written).toBe(lines.join("\n"));
}
