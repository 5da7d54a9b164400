import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { recoverFolder, rewriteOutputs } from "../../../grader/class/reopen.js";
import { filesIn } from "../../support/marks.js";
import { batch, FILE, gradescope, marksIn, PARTLY, RIGHT } from "../../support/quick-batch.js";
import { markerAt } from "../../support/review.js";
import { writeFiles } from "../../support/scratch.js";

const moodle = (name, id, source = RIGHT) => ({ [`${name}_${id}_assignsubmission_file/${FILE}`]: source });
const ROWS = "student,part,mark,reason\n";
const lostIn = ({ results }) => results.warnings.filter((warning) => warning.includes("has lost its student"));

/** Takes 20 off the only student of one download, and then grades another into the same folder. */
async function afterPenalty(first, second, texts = {}) {
  const { out, marks } = await batch(first, texts);
  const noor = markerAt(out);
  const [id] = Object.keys(marks);
  noor.change(id, "total", { by: -20 });
  noor.act(id, { to: "comment", id: "c", text: "See me" });
  return { noor, ...(await batch(second, texts, out)) };
}

const ann = (id, email, more = {}) => gradescope({ id, people: [["Ann Ash", email]], ...more });
const pair = (id, more = {}) =>
  gradescope({
    id,
    people: [
      ["Ann Ash", "a"],
      ["Bo Birch", "b"],
    ],
    ...more,
  });
const AGAIN = `${RIGHT}// Again\n`;

describe("marking", () => {
  test.for([
    [
      "a second version in a folder of its own",
      { [`ann_v1/${FILE}`]: RIGHT },
      { [`ann_v1/${FILE}`]: RIGHT, [`ann_v2/${FILE}`]: AGAIN },
    ],
    ["the same address in Gradescope", ann(501, "a@example.edu"), ann(502, "A@example.edu", { source: AGAIN })],
    ["Gradescope's own history", ann(501), ann(502, undefined, { history: [[501, "2026-10-01 09:00:00"]] })],
    [
      "the same upload, once Canvas names its student",
      { [`anon_x7Yq_88001_${FILE}`]: RIGHT },
      { [`ashann_4101_88001_${FILE}`]: RIGHT },
    ],
  ])("follows %s", async ([, first, second]) => {
    const after = await afterPenalty(first, second);
    expect(after.results.submissions).toMatchObject([{ score: 80, comments: [{ text: "See me" }] }]);
    expect([after.results.submissions[0].waiting, lostIn(after)]).toEqual([undefined, []]);
  });

  test.for([
    ["another Moodle number", moodle("Sam Kestrin", 901), moodle("Sam Kestrin", 955), 100],
    ["another address", ann(501, "a@example.edu"), ann(502, "other@example.edu"), 100],
    ["only the same name", ann(501), ann(502, undefined, { source: AGAIN }), "pending"],
    ["only the same work", { [`ann/${FILE}`]: RIGHT }, { [`ash/${FILE}`]: RIGHT }, "pending"],
    ["the same number and another name", moodle("Sam Kestrin", 901), moodle("Bo Birch", 901), "pending"],
    ["a new partner", ann(501, "a"), pair(502), "pending"],
    ["a new partner under the same id", ann(501, "a"), pair(501), "pending"],
  ])("does not follow %s, and is reported by every run", async ([, first, second, mark]) => {
    const after = await afterPenalty(first, second);
    expect(Object.values(after.marks)).toEqual([mark]);
    const pages = Object.values(filesIn(join(after.out, "feedback"))).join();
    expect([after.results.submissions[0].score, /See me|Agreed/.test(pages)]).toEqual([100, false]);
    expect(lostIn(after)).toEqual([expect.stringContaining("the total minus 20 (Agreed) and 1 comment")]);
    expect(lostIn(await batch(second, {}, after.out))).toHaveLength(1);
    expect(lostIn(await rewriteOutputs(after.out))).toHaveLength(1);
  });

  test("that has lost its student can be set aside, or given to somebody, whom it then follows", async () => {
    const { noor, out } = await afterPenalty(ann(501), ann(502, "a@example.edu"));
    const give = (owner) => noor.act(undefined, { to: "give", lost: noor.see().overview.lost[0].key, owner });
    give(null);
    expect([lostIn(await rewriteOutputs(out)), marksIn(out)]).toEqual([[], { submission_502: 100 }]);
    noor.takeBack();
    give("submission_502");
    expect(noor.of("submission_502").mark).toBe("80 of 100");
    const later = await batch(ann(503, "a@example.edu"), {}, out);
    expect([lostIn(later), later.marks]).toEqual([[], { submission_503: 80 }]);
  });
});

describe("a name in the overrides or the policy", () => {
  test("does not pass to a namesake", async () => {
    const { out } = await batch(moodle("Sam Kestrin", 901), { overrides: `${ROWS}Sam Kestrin,total,0,Copied` });
    await expect(batch(moodle("Sam Kestrin", 955), {}, out)).rejects.toThrow(
      /row 2: "Sam Kestrin" meant .*901.* now mean .*955/,
    );
  });

  test.for([
    ["901", moodle("Sam Kestrin", 901), moodle("Bo Birch", 901)],
    ["submission_501", ann(501, "a"), pair(502, { history: [[501, "2026-10-01 09:00:00"]] })],
  ])("the id %s does not pass to other people", async ([id, first, second]) => {
    const { out } = await batch(first, { overrides: `${ROWS}${id},total,0,Copied` });
    await expect(batch(second, {}, out)).rejects.toThrow("not the same people");
  });

  test("still finds a student whose id has changed", async () => {
    const policy =
      "due: 2026-09-30 20:00\ntimeZone: UTC\npercentPerDay: 10\nextensions: { submission_501: 2026-10-05 20:00 }";
    const { out } = await batch(ann(501, "a"), { policy, overrides: `${ROWS}submission_501,total,minus 5,Why` });
    expect((await batch(ann(502, "a"), {}, out)).marks).toEqual({ submission_502: 95 });
    const loose = await batch({ "ann_v1.ts": RIGHT, "bo.ts": RIGHT }, { overrides: `${ROWS}ann_v1,total,minus 5,Why` });
    expect(loose.marks).toEqual({ ann: 95, bo: 100 });
  });
});

describe("one member of a group", () => {
  const CANVAS = {
    roster:
      'Student,ID,SIS Login ID,Section,Recursion (77)\nPoints Possible,,,,100\n"Ash, Ann",4102,aash,A,\n"Birch, Bo",4103,bbirch,A,\n',
    map: "pair,4102\npair,4103",
  };
  const LATE = "due: 2026-10-01 20:00\npercentPerDay: 10\nhandedIn: { pair: 2026-10-02 12:00 }\n";
  const PAIR = { [`pair/${FILE}`]: RIGHT };
  const uploaded = (out, cell = /\d+$/) =>
    readFileSync(join(out, "upload.csv"), "utf8")
      .trim()
      .split("\n")
      .slice(-2)
      .map((row) => cell.exec(row)?.at(-1));

  test.for([
    [{ policy: `${LATE}extensions: { 4102: 2026-10-05 20:00 }` }, ["100", "90"]],
    [{ policy: `${LATE}bonus: [{ student: bbirch, points: 2, reason: Led it }]` }, ["90", "92"]],
    [{ overrides: `${ROWS}pair,total,minus 5,No names\nBo Birch,total,minus 30,Did little` }, ["95", "65"]],
    [{ overrides: `${ROWS}pair,total,80,Agreed\n4102,total,85,Appeal` }, ["85", "80"]],
  ])("has a mark of their own %#", async ([texts, marks]) => {
    expect(uploaded((await batch(PAIR, { ...CANVAS, ...texts })).out)).toEqual(marks);
  });

  test("can be given a change on the page, which the others are not told of", async () => {
    const { out } = await batch(PAIR, CANVAS);
    const noor = markerAt(out);
    const [, { id: member }] = noor.of("pair").members;
    noor.act("pair", { to: "change", member, target: "total", change: { mark: { by: -30 }, reason: "Did little" } });
    noor.act("pair", { to: "comment", id: "c", text: "Tidy" });
    expect(noor.of(member)).toMatchObject({
      name: "Bo Birch",
      mark: "70 of 100",
      comments: [{ comment: { text: "Tidy" } }],
    });
    await rewriteOutputs(out);
    expect(uploaded(out)).toEqual(["100", "70"]);
    const told = Object.entries(filesIn(join(out, "feedback"))).filter(([, page]) => page.includes("Did little"));
    expect(told.map(([name]) => name)).toEqual(["Bo-Birch-pair-4103.html"]);
    noor.takeBack();
    noor.takeBack();
    expect(noor.of(member).id).toBe("pair");
  });

  test("is pending where the group's total would hide a change to their part", async () => {
    const { results } = await batch(PAIR, {
      ...CANVAS,
      overrides: `${ROWS}pair,total,80,Agreed\n4102,sumDigits,0,Why`,
    });
    expect(results.submissions.map(({ waiting }) => waiting?.length)).toEqual([undefined, 1]);
  });

  test.for([
    ["Monday, 5 October 2026, 8:00 PM", "", ["70", "50"]],
    ["Friday, 2 October 2026, 8:00 PM", "extensions: { 77: 2026-10-05 20:00 }", ["70", "70"]],
    ["5/10/26, 20:00", "", [undefined, "50"]],
  ])("has the extension to %s that Moodle's worksheet gives them, or the group's", async ([until, more, marks]) => {
    const row = (id, name, status) =>
      `Participant ${id},${name},"${status}",Team,,100,"Saturday, 3 October 2026, 10:00 AM",-`;
    const roster = [
      "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade)",
      row(1, "Ann Ash", `Submitted - Extension granted until: ${until}`),
      row(2, "Bo Birch", "Submitted - 2 days late"),
    ].join("\n");
    const policy = `due: 2026-10-01 20:00\npercentPerDay: 10\n${more}`;
    const { results } = await batch(moodle("Team", 77, PARTLY), { roster, policy });
    const [group, member] = results.submissions.map(({ score, waiting }) => (waiting ? undefined : `${score}`));
    expect([member, group]).toEqual(marks);
    expect(results.warnings.some((one) => one.includes("cannot be read, so the feedback"))).toBe(!member);
  });

  test("whose id the work bears is not meant alone by it, and the teacher is told", async () => {
    const texts = { ...CANVAS, map: "4102,4103", overrides: `${ROWS}4102,total,minus 5,Why` };
    const { out, results } = await batch({ [`team_4102_88001_${FILE}`]: RIGHT }, texts);
    expect(uploaded(out)).toEqual(["95", "95"]);
    expect(results.warnings).toEqual([expect.stringContaining("For Ann Ash alone, write 4102/4102")]);
  });
});

test("a folder that a kill left without its results is recovered, without the download", async () => {
  const { out } = await batch({ [`ann/${FILE}`]: RIGHT });
  const before = filesIn(out);
  const staging = join(out, ".gradekit-writing-1");
  writeFiles(staging, { "fresh/results.json": "{}" });
  mkdirSync(join(staging, "retired"));
  for (const name of ["results.json", ".gradekit-class.json"])
    renameSync(join(out, name), join(staging, "retired", name));
  expect(await recoverFolder(out)).toEqual([expect.stringContaining("has been recovered")]);
  expect(filesIn(out)).toEqual(before);
});
