import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findSubmission } from "../../../../grader/intake/pick/pick.js";
import { ASSIGNMENT, labelOf, pickFrom, STARTER, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";
import { scratchFolder } from "../../../support/scratch.js";

const OLDER_STARTER = `export function countVowels(word: string): number { return 0; }
export function play(): void { console.log("TODO: a + b"); }`;

describe("the one file that holds the work is taken without a doubt", () => {
  test.for([
    "word-game.ts",
    "word-game-1.ts",
    "word-game (1).ts",
    "word-game - Copy.ts",
    "word-game.ts.txt",
    "word-game.ts-1.txt",
    "word-game.ts.ts",
    "word-game.txt",
    "word-game",
    "WordGame.TS",
    "word_gmae.ts",
    "ines_word-game_final.ts",
    "index.ts",
    "homework/src/word-game.ts",
    "dist/word-game.ts",
  ])("%s", async (path) => {
    const picked = await pickFrom({ [path]: work("me"), "notes.txt": "play it", "scanner.ts": "if (a) b();" });
    expect(picked).toEqual({
      submission: { main: "word-game.ts", files: { "word-game.ts": work("me") } },
      gradedFile: path,
      doubts: [],
    });
  });

  test.for([
    ["__MACOSX/._word-game.ts", "\0\x05\x16\x07"],
    ["._word-game.ts", "\0\x05\x16\x07"],
    ["node_modules/x/word-game.ts", work("a package")],
    [".history/word-game.ts", work("an editor")],
    ["word-game.ts", STARTER],
    ["word-game.ts", `// Inés Arvelo\r\n${STARTER.replaceAll("\n", "\r\n")}`],
    ["word-game.ts", OLDER_STARTER],
    ["word-game.ts", ""],
    ["word-game.js", work("the compiler")],
    ["word-game.d.ts", "export declare function play(): void;"],
    ["word-game.test.ts", work("a test")],
    ["main.ts", 'import { play } from "./hw/word-game.js";\nif (process.argv[2]) play();'],
    ["hw/copy.ts", work("me")],
  ])("beside %s (%#)", async ([path, content]) => {
    const picked = await pickFrom({ [path]: content, "hw/word-game.ts": work("me") });
    expect(picked).toMatchObject({ gradedFile: "hw/word-game.ts", doubts: [] });
  });

  test("in a zip in a zip, saved as UTF-16", async () => {
    const inner = zipOf({ "hw\\word-game.ts": Buffer.from(`\ufeff${work("me")}`, "utf16le") });
    const picked = await pickFrom({ "a.ZIP": zipOf({ "b.zip": inner }) });
    expect(picked).toMatchObject({ gradedFile: "a.ZIP/b.zip/hw/word-game.ts", doubts: [] });
    expect(labelOf(picked)).toBe("me");
  });
});

describe("a real doubt is flagged", () => {
  test.for([
    [{ "word-game.ts": work("a"), "word-game (1).ts": work("b") }, "word-game.ts", "not word-game (1).ts"],
    [{ "word-game (1).ts": work("a"), "word-game (2).ts": work("b") }, "word-game (2).ts", "more than one version"],
    [{ "old/word-game.ts": work("a"), "hw/1/word-game.ts": work("b") }, "hw/1/word-game.ts", "not old/word-game.ts"],
    [{ "word-game.ts": STARTER, "mine.ts": work("a") }, "mine.ts", "word-game.ts is the untouched starter"],
    [{ "word-game.ts": STARTER, "word-game.js": work("a") }, "word-game.js", "JavaScript"],
    [{ "word-game.ts": work("a"), "newer.rar": "Rar!" }, "word-game.ts", "newer.rar is not a zip"],
    [{ "dice.ts": "export function play() { if (1) return; }" }, "dice.ts", "few of the assignment's functions"],
    [{ "word-game.ts": STARTER }, "word-game.ts", "is the untouched starter"],
    [{ "word-game.ts": "" }, "word-game.ts", "is empty"],
  ])("%#", async ([files, gradedFile, doubt]) => {
    const picked = await pickFrom(files);
    expect(picked).toMatchObject({ gradedFile, submission: { main: "word-game.ts" } });
    expect(picked.doubts.join(" ")).toContain(doubt);
  });
});

test("in a copy of the whole course, the solution is not taken for the student's", async () => {
  const picked = await pickFrom({
    "kit/assignments/word-game/README.md": "",
    "kit/solution/word-game/word-game.ts": work("the teacher"),
    "kit/starter/word-game/word-game.ts": STARTER,
  });
  expect(picked.gradedFile).toBe("kit/starter/word-game/word-game.ts");
});

test("a file of the right name is graded even if it holds Java", async () => {
  const java = "public class WordGame { public static void play() { if (true) System.out.println(1); } }";
  expect((await pickFrom({ "word-game.ts": java })).submission.files).toEqual({ "word-game.ts": java });
});

describe("work without a usable file gets the reason", () => {
  test.for([
    [{}, "No files were handed in."],
    [{ "report.pdf": "%PDF-1.7" }, "No usable word-game.ts was found. Handed in: report.pdf."],
    [{ "WordGame.java": "class WordGame {}" }, "TypeScript, not Java"],
    [{ "dice.ts": "export function roll() {}" }, "None of it declares the assignment's functions"],
    [{ "word-game.ts": "{\\rtf1 export}" }, "word-game.ts is a rich text document"],
    [{ "hw.zip": "not a zip" }, "hw.zip is not a zip archive, or is damaged"],
    [{ "word-game.ts": "a;".repeat(150_000), "draft.ts": work("a") }, "too long"],
  ])("%#", async ([files, reason]) => {
    expect(await pickFrom(files)).toEqual({ doubts: [], reason: expect.stringContaining(reason) });
  });

  test("a folder that is not there", async () => {
    expect((await findSubmission(join(scratchFolder(), "gone"), ASSIGNMENT)).reason).toContain("could not be read");
  });
});
