import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { labels, readDownload, studentOf, work } from "../../../support/downloads.js";
import { scratchFolder } from "../../../support/scratch.js";

describe.skipIf(process.platform === "win32")("links and special files", () => {
  function classWith(link, target) {
    const folder = scratchFolder({ "ann/word-game.ts": work("ann"), "ben/draft.bak": work("ben") });
    symlinkSync(target, join(folder, link));
    return readDownload(folder);
  }

  test.for([
    ["ben/word-game.ts", "../ann/word-game.ts", "leads out of its folder"],
    ["ben/src", "../ann", "is a link to a folder"],
    ["ben/loop", ".", "is a link to a folder"],
    ["ben/word-game.ts", "word-game.ts", "leads nowhere"],
  ])("%s -> %s is not followed", async ([link, target, reason]) => {
    const download = await classWith(link, target);
    expect(labels(download)).toEqual({ ann: "ann", ben: null });
    expect(studentOf(download, "ben").reason).toContain(reason);
  });

  test("a link within the student's folder is followed", async () => {
    expect(labels(await classWith("ben/word-game.ts", "draft.bak")).ben).toBe("ben");
  });

  test("a student's folder may itself be a link, which is flagged", async () => {
    const download = await classWith("cy", scratchFolder({ "word-game.ts": work("cy") }));
    expect(labels(download).cy).toBe("cy");
    expect(studentOf(download, "cy").doubts).toEqual(["This folder is a link to another folder."]);
  });

  test("a named pipe is never opened", async () => {
    const folder = scratchFolder({ "ann/notes.md": "" });
    await execa("mkfifo", [join(folder, "ann/word-game.ts"), join(folder, "ann/hw.zip")]);
    expect(studentOf(await readDownload(folder), "ann").reason).toContain("word-game.ts is not an ordinary file");
  });
});

test.runIf(process.platform === "linux")("a name that was unpacked in CP437 is read", async () => {
  const folder = scratchFolder();
  const own = Buffer.concat([Buffer.from(folder), Buffer.from("/Zo\x89", "latin1")]);
  mkdirSync(own);
  writeFileSync(Buffer.concat([own, Buffer.from("/word-game.ts")]), work("zoe"));
  expect(labels(await readDownload(folder))).toEqual({ Zoë: "zoe" });
});
