import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rewriteOutputs } from "../../../grader/class/reopen.js";
import { entriesIn } from "../../support/class-files.js";
import { filesIn } from "../../support/marks.js";
import { KNOWN_MISTAKE, SOURCE, student } from "../../support/report-class.js";
import {
  classFolder,
  copyOf,
  joinInto,
  markerAt,
  POLICY,
  regrade,
  scoresIn,
  WORK,
  workOf,
} from "../../support/review.js";

const scoresOn = ({ see }) => see().overview.rows.map(({ score }) => score);

test("an item's new points change everyone who has it, on the page as in the outputs", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.choose("ann", "names");
  noor.choose("bob", "names");
  noor.edit("long", "Long lines", -0.5);
  noor.choose("cy", "long");
  noor.edit("names", "Unclear names", -1);
  expect(scoresOn(noor)).toEqual([109, 79, 79.5, null]);
  await rewriteOutputs(folder);
  expect(Object.values(scoresIn(folder))).toEqual(scoresOn(noor));
});

test("every kind of action can be undone after a restart, by its own marker, and redone", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  const everything = ({ of, see }) => [see().overview, ...WORK.map(({ student }) => of(student.id))];
  markerAt(folder, "Omar").choose("cy", "twice");
  const actions = [
    () => noor.choose("ann", "names"),
    () => noor.edit("names", "Poor names", -1),
    () => noor.comment("bob", "No blank", 2, { mistake: KNOWN_MISTAKE.mistake.title }),
    () => noor.act("bob", { to: "reword", id: "No blank", text: null, isForAll: true }),
    () => noor.act("dee", { to: "clear", reasons: [noor.of("dee").flags[0].reason], isCleared: true }),
    () => noor.change("dee", "total", 40),
  ];
  const states = [everything(noor)];
  for (const action of actions) {
    action();
    expect(everything(noor)).not.toEqual(states.at(-1));
    states.push(everything(noor));
  }
  for (const state of states.toReversed().slice(1)) {
    markerAt(folder).takeBack();
    expect(everything(noor)).toEqual(state);
  }
  expect(noor.see().undo).toBeUndefined();
  for (const state of states.slice(1)) {
    noor.takeBack("redo");
    expect(everything(noor)).toEqual(state);
  }
  expect(noor.see().redo).toBeUndefined();
});

test("a comment for a mistake goes on each student's own line, and can be reworded for one, or for all who have no wording of their own", async () => {
  const noor = markerAt(await classFolder({}));
  const comments = () =>
    WORK.map(({ student }) => noor.of(student.id).comments.map(({ comment }) => `${comment.on.line} ${comment.text}`));
  noor.comment("bob", "a", 2, { mistake: noor.of("bob").problems[0].mistake.title });
  expect(comments()).toEqual([[], ["2 a"], ["4 a"], []]);
  noor.act("bob", { to: "reword", id: "a", text: "b", isForAll: true });
  noor.act("cy", { to: "reword", id: "a", text: "c", isForAll: false });
  expect(comments()).toEqual([[], ["2 b"], ["4 c"], []]);
  noor.act("bob", { to: "reword", id: "a", text: "d", isForAll: true });
  expect(comments()).toEqual([[], ["2 d"], ["4 c"], []]);
});

test("what cannot be done is refused with the reason, and nothing is saved", async () => {
  const noor = markerAt(
    await classFolder({ "policy.yaml": POLICY, "overrides.csv": "student,part,mark,reason\nann,quiz,1,Appeal\n" }),
  );
  expect(() => noor.change("ann", "quiz", 5)).toThrow("A row of overrides.csv decides quiz of Ann Ash");
  expect(() => noor.change("ann", "shout", 41)).toThrow("from 0 to 40");
  expect(() => noor.change("dee", "total", { by: 1 })).toThrow("Set the total instead");
  expect(() => noor.edit("names", "Names", -11)).toThrow("from -10 to 10");
  expect(() => noor.choose("ann", "gone")).toThrow("no longer in the rubric");
  expect(() => noor.comment("ann", "Good", 1, { hash: "of earlier work" })).toThrow("Other work counts");
  expect(noor.see().undo).toBeUndefined();
});

test("the shares cover the class once", async () => {
  const folder = await classFolder();
  const idsOf = (index) =>
    markerAt(folder, "Noor", { share: { index, count: 3 } })
      .see()
      .overview.rows.map(({ id }) => id);
  expect([1, 2, 3].map(idsOf)).toEqual([["ann", "dee"], ["bob"], ["cy"]]);
});

test("a mark in conflict is pending, and stays in the queue until somebody chooses", async () => {
  const folder = await classFolder();
  const copy = copyOf(folder);
  const [noor, omar] = [markerAt(folder), markerAt(copy, "Omar")];
  noor.choose("ann", "names");
  omar.choose("ann", "twice");
  omar.choose("bob", "clear");
  cpSync(join(copy, "marking"), join(folder, "marking"), { recursive: true });
  expect(scoresOn(noor)).toEqual([null, 80, null, null]);
  expect(noor.see().overview.rows[0].needsALook).toBe(true);
  expect(() => noor.choose("ann", "clear")).toThrow("Markers disagree about style");
  const [{ key, sides }] = noor.of("ann").conflicts;
  noor.act("ann", { to: "settle", key, action: sides.find(({ marker }) => marker === "Omar").action });
  expect(noor.see().overview.rows[0]).toMatchObject({ score: 108, needsALook: false });
  noor.takeBack();
  expect(noor.of("ann").conflicts).toHaveLength(1);
});

test("a conflict about an item's points holds back only those who have the item", async () => {
  const folder = await classFolder();
  const copy = copyOf(folder);
  const noor = markerAt(folder);
  noor.choose("ann", "names");
  noor.choose("bob", "twice");
  noor.edit("names", "Unclear names", -1);
  markerAt(copy, "Omar").edit("names", "Unclear names", -5);
  joinInto(folder, copy);
  await rewriteOutputs(folder);
  expect(entriesIn(folder).ann.waiting).toEqual([expect.stringMatching(/Noor: "Unclear names" at -1.*Omar/)]);
  expect(entriesIn(folder).bob.waiting).toBeUndefined();
  expect(noor.see().overview.conflicts).toHaveLength(1);
});

test("the page takes in a regrade, and has the queue that the report has", async () => {
  const folder = await classFolder({});
  const noor = markerAt(folder);
  noor.change("ann", "total", 90);
  noor.comment("bob", "Good", 1);
  await rewriteOutputs(folder);
  await regrade(folder, [workOf(student("ann"), `${SOURCE}// Again\n`)]);
  expect(noor.of("ann").flags[0].reason).toMatch(/^Different work was handed in/);
  expect(noor.see().overview.lost).toMatchObject([{ who: "Bob Birch (bob)", holds: "1 comment" }]);
  noor.act("ann", { to: "clear", reasons: noor.of("ann").flags.map(({ reason }) => reason), isCleared: true });
  await rewriteOutputs(folder);
  expect(markerAt(folder).of("ann").flags).toEqual([]);
});

test("a mistake in the policy is shown while it lasts, and marking goes on", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  writeFileSync(join(folder, "policy.yaml"), `${POLICY}dew: soon\n`);
  noor.choose("ann", "names");
  expect(noor.see().notices).toEqual([expect.stringMatching(/policy.yaml, line 8/)]);
  writeFileSync(join(folder, "policy.yaml"), POLICY);
  expect(noor.see()).toMatchObject({ notices: [], overview: { rows: { 0: { score: 107 } } } });
});

test("an action that cannot be saved does not count, and the next one can be", async () => {
  const folder = await classFolder({ "policy.yaml": POLICY, marking: "in the way" });
  const noor = markerAt(folder);
  expect(() => noor.choose("ann", "names")).toThrow(/Cannot write to .*marking/);
  rmSync(join(folder, "marking"));
  noor.choose("ann", "twice");
  expect(markerAt(folder).of("ann").chosen).toEqual({ style: ["twice"] });
});

test("a comment for a mistake lists its recipients with their lines, and reaches only those who stay ticked", async () => {
  const folder = await classFolder({}, [...WORK, workOf(student("eve", { shout: KNOWN_MISTAKE }))]);
  const noor = markerAt(folder);
  const mistake = noor.of("bob").problems[0].mistake.title;
  const listed = noor.session.recipients(mistake);
  expect(listed.map(({ student, on }) => `${student} ${on.line}`)).toEqual(["bob 2", "cy 4", "eve 2"]);
  noor.comment("bob", "a", 2, { mistake, recipients: [listed[2]] });
  expect(["bob", "cy", "eve"].map((id) => noor.of(id).comments.length)).toEqual([1, 0, 1]);
  expect(() => noor.comment("bob", "b", 2, { mistake, recipients: [{ ...listed[1], hash: "older" }] })).toThrow(
    "graded again",
  );
});

test("changes to one mark add up, each with its reason, and each can be edited or removed", async () => {
  const folder = await classFolder({});
  const noor = markerAt(folder);
  const change = (step, mark, reason) =>
    noor.act("ann", { to: "change", target: "total", step, change: mark && { mark, reason } });
  change(undefined, { by: -5 }, "No name");
  change("second", { by: -3 }, "Untidy");
  await rewriteOutputs(folder);
  expect(entriesIn(folder).ann).toMatchObject({ score: 92, decisions: [{ reason: "No name" }, { reason: "Untidy" }] });
  change("second", { by: -1 }, "A little untidy");
  expect(noor.of("ann")).toMatchObject({ mark: "94 of 100", unchanged: "automatic: 100" });
  change("second", null);
  expect(noor.of("ann").mark).toBe("95 of 100");
  for (const total of [70, 60]) change(undefined, total, "Agreed");
  expect(noor.of("ann").changes.map(({ mark }) => mark)).toEqual([{ by: -5 }, 60]);
});

test("two markers who each take points off disagree, until somebody keeps one or both", async () => {
  const folder = await classFolder({});
  const copy = copyOf(folder);
  const noor = markerAt(folder);
  noor.change("ann", "total", { by: -5 });
  markerAt(copy, "Omar").change("ann", "total", { by: -8 });
  joinInto(folder, copy);
  expect(scoresOn(noor)[0]).toBe(null);
  noor.act("ann", { to: "settle", key: noor.of("ann").conflicts[0].key });
  expect(scoresOn(noor)[0]).toBe(87);
});

test("a request that is sent twice is carried out once, even by another run", async () => {
  const folder = await classFolder({});
  const intent = {
    to: "change",
    student: "ann",
    hash: WORK[0].result.hash,
    target: "total",
    change: { mark: { by: -5 }, reason: "Why" },
  };
  for (const _ of [1, 2]) markerAt(folder).session.act("Noor", intent, "one id");
  expect(markerAt(folder).of("ann").mark).toBe("95 of 100");
});

test("a change to a mark that is pending shows on the page, in the report and in the gradebook", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.change("ann", "total", { by: -5 });
  noor.change("ann", "style", { by: -1 });
  await rewriteOutputs(folder);
  const told = "Will change the total by -5, once it has a mark: Agreed.";
  expect(noor.of("ann").decisions).toEqual([expect.stringContaining("style by -1"), told]);
  expect(filesIn(folder)["report.html"]).toContain(told);
  expect(filesIn(folder)["gradebook.csv"]).toContain("total minus 5, once it has a mark: Agreed");
  noor.choose("ann", "clear");
  expect(noor.of("ann").mark).toBe("104 of 110");
});

test("a total that is set skips the parts marked by hand only if the marker says so", async () => {
  const noor = markerAt(await classFolder());
  noor.change("ann", "total", 90);
  noor.act("bob", { to: "change", target: "total", change: { mark: 90, reason: "Agreed", skipsHandParts: true } });
  expect(noor.see().overview.rows.map(({ isUnmarked }) => isUnmarked)).toEqual([true, false, true, false]);
  noor.choose("ann", "names");
  expect([noor.of("ann").mark, noor.of("bob").mark]).toEqual(["90 of 110", "90 of 110"]);
});

test("to set a part that nobody had marked is not told as a change from some mark", async () => {
  const folder = await classFolder();
  markerAt(folder).change("ann", "style", 7);
  await rewriteOutputs(folder);
  const { decisions, parts } = entriesIn(folder).ann;
  expect([decisions[0].from, parts.at(-1).automaticScore]).toEqual([null, undefined]);
  const { "feedback/Ann-Ash-ann.html": page, "changes.csv": changes } = filesIn(folder);
  expect(page).toContain("Set style to 7: Agreed.");
  expect(page + changes).not.toMatch(/from 10|marked 10|before changes/);
});
