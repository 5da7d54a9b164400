import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { remove } from "../../../grader/support/remove.js";
import { KIT } from "../../support/cli.js";
import { filesIn } from "../../support/marks.js";
import { scratchFolder } from "../../support/scratch.js";

test("a folder goes with all that is in it, but not what a link in it leads to", () => {
  const parent = scratchFolder({ "Übung/课/a.txt": "", "kept/b.txt": "mine" });
  symlinkSync(join(parent, "kept"), join(parent, "Übung/link"), "junction");
  remove(join(parent, "Übung"));
  remove(join(parent, "never there"));
  expect(readdirSync(parent, { recursive: true })).toEqual(["kept", join("kept", "b.txt")]);
});

test("no source calls rmSync or cpSync, which fail on such names in some releases of Node", () => {
  // A call on what a function returns is one on the sandbox's disk, which is in memory.
  const calling = Object.entries(filesIn(join(KIT, "grader"))).filter(([, text]) =>
    /(?<!\)\.)\b(rm|cp)Sync\(/.test(text),
  );
  expect(calling.map(([path]) => path)).toEqual([]);
});
