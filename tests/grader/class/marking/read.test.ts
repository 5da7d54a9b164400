import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readHandMarks } from "../../../../grader/class/marking/read.js";
import { entriesIn } from "../../../support/class-files.js";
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
  expect(noor.of("ann").looks).toEqual([]);
  await regrade(folder, doubtful(`${SOURCE}//`));
  expect(noor.of("ann").looks).toMatchObject([{ reason: "Two files." }]);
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

test("whoever had only an item that left the policy waits again", async () => {
  const folder = await classFolder();
  markerAt(folder).choose("ann", "names");
  writeFileSync(join(folder, "policy.yaml"), POLICY.replace(/.*Unclear.*\n/, ""));
  await regrade(folder, WORK);
  expect(scoresIn(folder).ann).toBe(null);
  expect(entriesIn(folder).ann.doubts).toEqual([expect.stringContaining('"names" was chosen for style')]);
});

test("marking follows a student to a new id, but never to a namesake", async () => {
  const named = (id, name) => workOf(student(id, { name }));
  const folder = await classFolder({}, [named("1", "Ann Ash"), named("2", "Wei Li"), named("3", "Wei Li")]);
  const noor = markerAt(folder);
  for (const id of ["1", "2"]) noor.comment(id, `For ${id}`, 1);
  noor.change("1", "total", 50);
  const now = [named("4", "Ann Ash"), named("3", "Wei Li")];
  const marks = readHandMarks(
    folder,
    [],
    now.map(({ student }) => student),
  );
  expect(now.map((work) => marks.of(work).comments.map(({ text }) => text))).toEqual([["For 1"], []]);
  expect(marks.rules).toMatchObject([{ student: "4", mark: 50 }]);
});

test.for([
  [POLICY.replace("points: 10", "points: 5"), "gives more than the 5 that it is worth now"],
  ["", "does not count, since this work has no such part"],
])("a changed mark that no longer fits its part is doubted %#", async ([policy, doubt]) => {
  const folder = await classFolder();
  const noor = markerAt(folder);
  noor.change("ann", "style", 8);
  writeFileSync(join(folder, "policy.yaml"), policy);
  expect(noor.of("ann").looks).toMatchObject([{ reason: `The change to style ${doubt}.` }]);
});
