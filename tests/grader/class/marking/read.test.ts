import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entriesIn } from "../../../support/class-files.js";
import { filesIn } from "../../../support/marks.js";
import { SOURCE, student } from "../../../support/report-class.js";
import { classFolder, markerAt, POLICY, regrade, scoresIn, WORK, workOf } from "../../../support/review.js";

test("all marking survives a regrade of the same work, without a doubt", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.choose("bob", "names");
  noor.comment("bob", "No blank here", 2);
  noor.change("bob", "shout", { by: 5 });
  await regrade(folder, WORK);
  const comments = [{ text: "No blank here", on: { file: "echo.ts", line: 2, code: 'return word + " !";' } }];
  expect(entriesIn(folder).bob).toMatchObject({ score: 82, comments, doubts: [] });
});

test("on new work a comment follows its line or is flagged, and marks count but are doubted", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.choose("bob", "names");
  noor.change("bob", "quiz", 50);
  for (const line of [1, 2, undefined]) noor.comment("bob", `On ${line}`, line);
  await regrade(folder, [workOf(student("bob"), `// Again\n${SOURCE.replace('" !"', '"!"')}`)]);
  const { score, comments, doubts } = entriesIn(folder).bob;
  expect(score).toBe(97);
  expect(comments.map(({ on, isOutdated }) => [on?.line, isOutdated])).toEqual([
    [2, undefined],
    [2, true],
    [undefined, true],
  ]);
  expect(doubts.join(" ")).toMatch(
    /style were given to other work.*quiz was made for other work.*code that has changed/,
  );
});

test("a reason that was dealt with comes back with new work", async () => {
  const doubtful = (source) => [workOf(student("ann", { doubts: ["Two files."] }), source)];
  const folder = await classFolder({}, doubtful(SOURCE));
  const noor = markerAt(folder);
  noor.act("ann", { to: "clear", reasons: ["Two files."], isCleared: true });
  expect(noor.of("ann").flags).toEqual([]);
  await regrade(folder, doubtful(`${SOURCE}//`));
  expect(noor.of("ann").flags).toMatchObject([{ reason: "Two files." }]);
});

test("a later edit of the policy wins over the page's, but only in what it changes", async () => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.edit("names", "Poor names", -1);
  writeFileSync(join(folder, "policy.yaml"), POLICY.replace("-3", "-4.5"));
  expect(noor.see().overview.parts[0].rubric[1]).toEqual({ id: "names", text: "Poor names", points: -4.5 });
  noor.edit("names", "Poor names", -2);
  expect(noor.see().overview.parts[0].rubric[1].points).toBe(-2);
});

test("whoever had only an item that left the policy is pending again", async () => {
  const folder = await classFolder();
  markerAt(folder).choose("ann", "names");
  writeFileSync(join(folder, "policy.yaml"), POLICY.replace(/.*Unclear.*\n/, ""));
  await regrade(folder, WORK);
  expect(scoresIn(folder).ann).toBe(null);
  expect(entriesIn(folder).ann.doubts).toEqual([expect.stringContaining('"names" was chosen for style')]);
});

test("marking follows a student to a new id on evidence, but never on a name", async () => {
  const named = (id, name, email) => ({ ...workOf(student(id, { name })), evidence: { people: { email: [email] } } });
  const folder = await classFolder({}, [
    named("1", "Ann Ash", "a"),
    named("2", "Wei Li", "w"),
    named("3", "Wei Li", "l"),
  ]);
  const noor = markerAt(folder);
  for (const id of ["1", "2"]) noor.comment(id, `For ${id}`, 1);
  noor.change("1", "total", 50);
  await regrade(folder, [named("4", "Ann Ash", "a"), named("3", "Wei Li", "l")]);
  const entries = entriesIn(folder);
  expect(Object.keys(entries)).toEqual(["3", "4"]);
  expect(entries[4]).toMatchObject({ score: 50, comments: [{ text: "For 1" }] });
  expect([entries[3].comments, entries[3].waiting]).toEqual([undefined, undefined]);
  expect(noor.of("4").comments).toHaveLength(1);
});

test("a changed mark does not bring back a student who has left the class, and counts again if they return", async () => {
  const folder = await classFolder({});
  markerAt(folder).change("bob", "total", 50);
  expect(scoresIn(await regrade(folder, [WORK[0]]))).toEqual({ ann: 100 });
  expect(scoresIn(await regrade(folder, WORK)).bob).toBe(50);
});

test.for([
  [POLICY.replace("points: 10", "points: 5"), "style", 8, "is more than the 5 that it is worth now"],
  ["", "style", 8, "does not count, since this work has no such part"],
  ["", "total", 108, "is more than the 100 that it is worth now"],
  ["", "total", { by: -105 }, "is more than the 100 that it is worth now"],
  ["", "total", 90, "was out of 110, which is 100 now"],
])("a changed mark that no longer fits is not final %#", async ([policy, target, mark, why]) => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.change("ann", target, mark);
  writeFileSync(join(folder, "policy.yaml"), policy);
  expect(noor.of("ann").pending).toEqual([expect.stringContaining(why)]);
  noor.act("ann", { to: "change", target, step: noor.of("ann").changes[0].id, change: null });
  expect(noor.of("ann").pending).toEqual([]);
});

test("a change on the page that a row of the overrides replaces is pointed out", async () => {
  const folder = await classFolder({});
  const noor = markerAt(folder);
  noor.change("ann", "total", { by: -5 });
  writeFileSync(join(folder, "overrides.csv"), "student,part,mark,reason\nann,total,80,Appeal");
  expect(noor.of("ann")).toMatchObject({ mark: "80 of 100", flags: [{ kind: "replaced-change" }] });
});

test("a reason stays dealt with when its words change, and is stored under its kind", async () => {
  const doubtful = (reason) => [workOf(student("ann", { flags: [{ kind: "several-versions", reason }] }))];
  const folder = await classFolder({}, doubtful("Two files."));
  markerAt(folder).act("ann", { to: "clear", reasons: ["Two files."], isCleared: true });
  await regrade(folder, doubtful("Deux fichiers."));
  expect(markerAt(folder).of("ann")).toMatchObject({ flags: [], cleared: ["Deux fichiers."] });
  expect(Object.values(filesIn(join(folder, "marking"))).join()).not.toContain("Two files.");
});
