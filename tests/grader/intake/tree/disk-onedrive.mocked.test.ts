import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { labels, readDownload, studentOf, work } from "../../../support/downloads.js";
import { scratchFolder } from "../../../support/scratch.js";

// As on Windows inside OneDrive: a listing calls everything a link, and only lstat knows better.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const asLink = ({ name }) => ({ name, isDirectory: () => false, isFile: () => false, isSymbolicLink: () => true });
  const readdirSync = (path, options) =>
    options?.withFileTypes ? fs.readdirSync(path, options).map(asLink) : fs.readdirSync(path, options);
  return { ...fs, readdirSync };
});

test("OneDrive's placeholders are ordinary files and folders", async () => {
  const folder = scratchFolder({ "ann/src/word-game.ts": work("ann"), "ben/word-game.ts": work("ben") });
  const download = await readDownload(folder);
  expect(labels(download)).toEqual({ ann: "ann", ben: "ben" });
  expect(download.students.flatMap(({ student }) => student.flags)).toEqual([]);
});

test.skipIf(process.platform === "win32")("a real link among them is still fenced in", async () => {
  const folder = scratchFolder({ "ann/word-game.ts": work("ann"), "ben/notes.md": "" });
  symlinkSync("../ann/word-game.ts", join(folder, "ben/word-game.ts"));
  symlinkSync("../ann", join(folder, "ben/src"));
  const { reason } = studentOf(await readDownload(folder), "ben");
  expect(reason).toContain("src is a link to a folder, which is not followed");
  expect(reason).toContain("word-game.ts is a link that leads out of its folder");
});
