import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { givenIn } from "../../../../grader/targets/page/document.js";
import { browserTest } from "../../../support/browser.js";
import { gradekit } from "../../../support/cli.js";
import { scratchFolder } from "../../../support/scratch.js";
import { pageOf, studentAt, studentIn } from "../../../support/student-page.js";
import { PLAIN } from "../../../support/submissions.js";

const test = browserTest();

async function secondTab({ tab }) {
  const other = await tab.context().newPage();
  await other.goto(tab.url());
  // The page reads the stored work only once it has unpacked itself.
  await other.getByRole("textbox").waitFor();
  return studentAt(other);
}

const expectCode = ({ editor }, text) => expect.poll(() => editor.innerText(), { timeout: 20_000 }).toContain(text);

test("work is there after a reload and in a newer page, and apart from another assignment's", async ({ open }) => {
  const student = await studentIn(open, "guess-the-word");
  const reloadAs = async (page) => {
    writeFileSync(fileURLToPath(student.tab.url()), page);
    await student.tab.reload();
  };
  await student.write("// mine");
  await reloadAs(await pageOf("playlist"));
  await expectCode(student, "Playlist");
  await student.write("// another");

  const page = await pageOf("guess-the-word");
  const [given, newer] = [givenIn(page), givenIn(page)];
  newer.assignment.version = "newer";
  newer.assignment.files["guess-the-word.ts"].text += "// One more thing\n";
  const [before, after] = [given, newer].map((one) => Buffer.from(JSON.stringify(one)).toString("base64"));
  await reloadAs(page.replace(before, after));
  await expectCode(student, "// mine");
  await student.sees("Your teacher has changed the starter of guess-the-word.ts");
});

test("going back to the starter asks first, and can be undone, even after a reload", async ({ open }) => {
  const student = await studentIn(open, "guess-the-word");
  const pressAll = async (...names) => {
    for (const name of names) await student.button(name).click();
  };
  await student.write("// mine");
  await pressAll("Start again", "Keep my work");
  await expectCode(student, "// mine");
  await pressAll("Start again", "Go back to the starter");
  await expectCode(student, "Not written yet");
  await pressAll("Undo");
  await expectCode(student, "// mine");
  await pressAll("Start again", "Go back to the starter");
  await student.tab.reload();
  await pressAll("Start again", "Bring back");
  await expectCode(student, "// mine");
});

test("a tab follows another and says so, and one that has missed a change asks before it saves", async ({ open }) => {
  const first = await studentIn(open, "guess-the-word");
  const second = await secondTab(first);
  await first.write("// first");
  await expectCode(second, "// first");
  await second.write("// second");
  await first.sees("changed in another tab");
  await first.button("Undo").click();
  await expectCode(second, "// first");

  // A browser may freeze a tab, which then hears of nothing.
  await first.tab
    .context()
    .addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const frozen = await secondTab(first);
  await first.write("// newer");
  await expectCode(second, "// newer");
  await frozen.write("// from before");
  await frozen.sees("Another tab has saved other work");
  await expectCode(await secondTab(first), "// newer");
  await frozen.button("This tab's").click();
  await expectCode(first, "// from before");
});

test("where the browser cannot store, the page says so, and all else works", async ({ open }) => {
  const student = await studentIn(open, "guess-the-word");
  await student.tab.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await student.tab.reload();
  expect(await student.tab.getByRole("alert").innerText()).toContain("Your work is not being saved");
  await student.write(PLAIN);
  expect(await student.check()).toContain("100 of 100");
  expect(`${(await student.download()).bytes}`).toBe(PLAIN);
});

test("batch grades a download as it is, and Open takes it back", async ({ open }) => {
  const student = await studentIn(open, "playlist");
  for (const file of ["playlist.ts", "limited-playlist.ts"])
    await student.write(readFileSync(`solution/playlist/${file}`, "utf8"), file);
  const { name, bytes } = await student.download();
  const folder = scratchFolder({ [`class/ann/${name}`]: bytes, "class/bob.zip": bytes });
  await gradekit(["batch", "playlist", join(folder, "class"), "--out", join(folder, "marks")]);
  const { submissions } = JSON.parse(readFileSync(join(folder, "marks/results.json"), "utf8"));
  expect([name, ...submissions.map(({ score }) => score)]).toEqual(["playlist.zip", 100, 100]);

  const elsewhere = await studentIn(open, "playlist");
  await elsewhere.openFiles({ [name]: bytes });
  await elsewhere.sees("Opened playlist.zip");
  expect(await elsewhere.check()).toContain("100 of 100");
});

test("Open takes a file however it was saved, and a zip of a handout, and refuses what is not work", async ({
  open,
}) => {
  const student = await studentIn(open, "guess-the-word");
  await student.openFiles({ "guess-the-word (1).ts": Buffer.from("\ufeff// café\r\nlet a;\r\n", "utf16le") });
  await expectCode(student, "café");
  expect(await student.download()).toEqual({ name: "guess-the-word.ts", bytes: Buffer.from("// café\nlet a;\n") });

  for (const [name, content, why] of [
    ["essay.pdf", "%PDF", "is not code"],
    ["work.zip", "no zip", "is damaged"],
    ["other.zip", zipSync({ "other.ts": strToU8("") }), "holds no guess-the-word.ts"],
    ["words.ts", "", "came with the task"],
    ["video.ts", Buffer.from([71, 0, 0, 16]), "is not text"],
    ["long.ts", "x".repeat(200_001), "is too long"],
  ]) {
    await student.openFiles({ [name]: content });
    await student.sees(why);
    await expectCode(student, "café");
  }

  const handout = {
    "guess-the-word.ts": readFileSync("bench/class/uses-second-file.txt"),
    "helpers.ts": readFileSync("bench/class/uses-second-file.helpers.txt"),
    "words.ts": strToU8("changed"),
    "node_modules/a/index.js": strToU8(""),
    ".gradekit/main.js": strToU8(""),
  };
  await student.openFiles({ "handout.zip": zipSync({ "my work": handout }) });
  await student.sees("Opened handout.zip, as guess-the-word.ts and helpers.ts.");
  expect(await student.check()).toContain("100 of 100");
  expect((await student.download()).name).toBe("guess-the-word.zip");
});
