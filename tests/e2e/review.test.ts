import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradekit, KIT } from "../support/cli.js";
import { filesIn } from "../support/marks.js";
import { classFolder, copyOf, markerAt, regrade, scoresIn, startReview, WORK } from "../support/review.js";
import { scratchFolder } from "../support/scratch.js";

async function ask(address, path, intent) {
  const body = intent && JSON.stringify({ marker: "Noor", intent });
  return (await fetch(address.replace("/?", `/${path}`), { method: body ? "POST" : "GET", body })).json();
}

const CHOOSE = {
  to: "choose",
  student: "ann",
  hash: WORK[0].result.hash,
  part: "style",
  item: "names",
  isChosen: true,
};

test("to look changes no file, and a port that is taken is refused", async () => {
  const folder = await classFolder();
  const before = filesIn(folder);
  const { address, stop } = await startReview(folder);
  const second = await gradekit(["review", folder, "--port", new URL(address).port]);
  expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("another program has it") });
  expect((await ask(address, "view?")).outputs).toEqual({ isCurrent: true });
  expect((await stop()).exitCode).toBe(0);
  expect(filesIn(folder)).toEqual(before);
});

test("Ctrl-C straight after an action still writes the outputs", async () => {
  const folder = await classFolder();
  const { address, stop } = await startReview(folder);
  await ask(address, "actions?", CHOOSE);
  expect((await stop()).exitCode).toBe(0);
  expect(scoresIn(folder).ann).toBe(107);
});

test("an action outlives a kill, and the next run brings the outputs up to date", async () => {
  const folder = await classFolder();
  const killed = await startReview(folder);
  await ask(killed.address, "actions?", CHOOSE);
  await killed.stop("SIGKILL");
  await (await startReview(folder)).stop();
  expect(scoresIn(folder).ann).toBe(107);
});

test("outputs that cannot be written end in status 2, with the marking saved", async () => {
  const folder = await classFolder();
  writeFileSync(join(folder, ".gradekit-lock-1@elsewhere"), "");
  const { address, stop } = await startReview(folder);
  await ask(address, "actions?", CHOOSE);
  expect(await stop()).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/marking is saved.*Another run/) });
});

test("a folder of the first release opens with its code, and keeps its outputs", async () => {
  const folder = copyOf(join(KIT, "tests/released/ac09314/marks"));
  const before = filesIn(folder);
  const { address, stop } = await startReview(folder);
  const { student } = await ask(address, "view?student=bob&");
  expect(student.files[0].name).toBe("tally.ts");
  await ask(address, "actions?", { to: "comment", student: "bob", hash: student.hash, id: "c", text: "Good" });
  expect(await stop()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("gradekit batch once more") });
  expect(filesIn(folder)).toMatchObject(before);
  expect(readdirSync(join(folder, "marking"))).toHaveLength(1);
});

test("--join takes in a copy or one of its files, lists conflicts, and adds nothing twice", async () => {
  const folder = await classFolder();
  const [omars, pias] = [copyOf(folder), copyOf(folder)];
  markerAt(folder).choose("ann", "names");
  for (const id of ["ann", "bob"]) markerAt(omars, "Omar").choose(id, "twice");
  markerAt(pias, "Pia").choose("cy", "clear");
  const piasFile = join(pias, "marking", readdirSync(join(pias, "marking"))[0]);
  const { stdout, exitCode } = await gradekit(["review", folder, "--join", omars, piasFile]);
  expect(exitCode).toBe(0);
  expect(stdout).toContain("Joined 2 actions by Omar.\nJoined 1 action by Pia.");
  expect(stdout.replace(/\s+/g, " ")).toContain(
    'Ann Ash: Markers disagree about the marks for style. Noor: "Unclear names". Omar: "Written twice".',
  );
  expect(scoresIn(folder)).toEqual({ ann: null, bob: 78, cy: 80, dee: null });
  expect((await gradekit(["review", folder, "--join", omars, folder])).stdout).toContain("Nothing is new");
});

test("--join says what it took from a marker's files, and which marks it holds", async () => {
  const folder = await classFolder({});
  const copy = copyOf(folder);
  writeFileSync(
    join(copy, "overrides.csv"),
    "student,part,mark,reason\nann,total,minus 40,Copied\nbob,shout,waive,Unclear",
  );
  const { stdout } = await gradekit(["review", folder, "--join", copy]);
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /Joined 2 edits to .*the total of ann: minus 40.*1 conflict.*shout of bob/,
  );
  expect(scoresIn(folder)).toMatchObject({ ann: 60, bob: null });
});

test("another assignment's marking is refused, whether joined or copied in", async () => {
  const folder = await classFolder();
  const [fine, other] = [copyOf(folder), await regrade(scratchFolder(), WORK, "sums")];
  for (const copy of [fine, other]) markerAt(copy).comment("ann", "Good");
  const refusal = { exitCode: 2, stderr: expect.stringContaining("has marking of sums, but this class is of echo") };
  expect(await gradekit(["review", folder, "--join", fine, other])).toMatchObject(refusal);
  expect(existsSync(join(folder, "marking"))).toBe(false);
  cpSync(join(other, "marking"), join(folder, "marking"), { recursive: true });
  expect(await gradekit(["review", folder])).toMatchObject(refusal);
});

test.for([
  [[], "holds no graded class"],
  [["--port", "70000"], "up to 65535"],
  [["--share", "3/2"], "I from 1 to N"],
  [["--as", " "], "Write your name"],
])("review %j says what is wrong", async ([flags, message]) => {
  const ended = await gradekit(["review", scratchFolder(), ...flags]);
  expect(ended).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
