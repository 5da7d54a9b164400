import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changesBetween } from "../../../../grader/class/changes.js";
import { readRoster } from "../../../../grader/lms/roster/read-roster.js";
import { entryUnder, outcomeUnder, workOf } from "../../../support/policy.js";
import { scratchFolder } from "../../../support/scratch.js";

const DUE = "due: 2026-10-01 20:00\npercentPerDay: 10\n";
const STYLE = `byHand:
  style:
    points: 10
    rubric:
      clear: { points: 0, text: Clear }
      names: { points: -3, text: Names }
      long: { points: -8, text: Long }
`;
const day = (late, clock = "12:00") => `2026-10-${String(1 + late).padStart(2, "0")}T${clock}:00`;
const rosterOf = (text) => readRoster(join(scratchFolder({ "r.csv": text }), "r.csv"), { id: "sums", title: "Sums" });
const moodle = (when) =>
  rosterOf(`Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 1,Ann Ash,Submitted - 2 days late,,60,"${when}",-`);
const rowsOf = ({ upload }) => Buffer.from(upload).toString().trim().split(/\r?\n/).slice(1);

describe("lateness", () => {
  test.for([
    ["each day costs its share of the maximum", "", [day(2), "play/wins"], 12],
    ["but not below nothing", "", [day(9), "play/wins"], 0],
    ["up to the cap", "mostPercent: 25", [day(9)], 22.5],
    ["the last day before the cut-off", "cutOffDays: 2", [day(2)], 24],
    ["after the cut-off", "cutOffDays: 2\nmostPercent: 10", [day(3)], 0],
    ["an extension moves the cut-off too", "cutOffDays: 1\nextensions: { ann: 2026-10-05 20:00 }", [day(5)], 27],
    ["the teacher's days", "daysLate: { ann: 3 }", ["late"], 21],
    ["the teacher's time, over the download's", "handedIn: { ann: 2026-10-01 19:00 }", [day(4)], 30],
  ])("%s", ([, more, attempt, score]) => {
    expect(entryUnder(DUE + more, [attempt]).score).toBe(score);
  });

  test("work that is only called late waits, unless that costs nothing or the total is set", () => {
    expect(entryUnder(DUE, [["late"]]).waiting).toEqual([expect.stringContaining("daysLate")]);
    expect(entryUnder("due: 2026-10-01 20:00", [["late"]]).waiting).toBeUndefined();
    expect(entryUnder(DUE, [["late"]], { rows: "ann,total,20,Agreed" }).waiting).toBeUndefined();
  });

  test.for([
    ["Saturday, 3 October 2026, 9:11 AM", ",48,"],
    ["Samstag, 3. Oktober 2026, 21:11", ",42,"],
    ["Thursday, 1 October 2026, 7:59 PM", ",60,"],
  ])("a worksheet's %s is the time", async ([when, mark]) => {
    const outcome = outcomeUnder(DUE, [workOf("1", [undefined])], { roster: await moodle(when) });
    expect(rowsOf(outcome)).toEqual([expect.stringContaining(mark)]);
  });

  test("those without a time are named only where others have one", () => {
    const warningsWith = (other) =>
      outcomeUnder(DUE, [workOf("ann", [undefined]), workOf("bo", [other])]).results.warnings;
    expect(warningsWith(day(0))).toEqual([expect.stringMatching(/No time is known for 1 student.*: ann\./)]);
    expect(warningsWith("late")).toEqual([expect.stringContaining("The download gives no times")]);
  });

  test("a late row whose time cannot be read has no mark in the upload", async () => {
    expect(rowsOf(outcomeUnder(DUE, [workOf("1", [undefined])], { roster: await moodle("?") }))).toEqual([]);
  });
});

describe("the attempt that counts", () => {
  const ATTEMPTS = [[day(4)], [day(1), "add/small"], [day(0), "play/wins"], [day(0, "08:00"), "play/loses"]];

  test.for([
    ["attempt: newest", "0/a.ts", 18],
    ["attempt: lastOnTime", "2/a.ts", 18],
    ["attempt: best", "1/a.ts", 23.67],
    ["cutOffDays: 3", "1/a.ts", 23.67],
    ["attempt: best\ncutOffDays: 0", "3/a.ts", 22],
  ])("%j", ([more, gradedFile, score]) => {
    expect(entryUnder(DUE + more, ATTEMPTS)).toMatchObject({ gradedFile, score });
  });

  test("the student is told which, and their page has its code", () => {
    const { results, work } = outcomeUnder(`${DUE}attempt: lastOnTime`, [workOf("ann", ...ATTEMPTS)]);
    expect(results.submissions[0].attemptNote).toMatch(/2026-10-01 12:00 counts, as the last that was on time/);
    expect(work[0].submission.files["a.ts"]).toBe("// 2");
  });

  test("with none on time, the newest counts with its penalty", () => {
    expect(entryUnder(`${DUE}attempt: lastOnTime`, ATTEMPTS.slice(0, 2)).score).toBe(18);
  });

  test("a waiver is counted before the best is chosen", () => {
    const rows = "everybody,play,waive,Unclear";
    expect(entryUnder(`${DUE}attempt: best`, ATTEMPTS, { rows })).toMatchObject({ gradedFile: "2/a.ts", score: 30 });
  });

  test("a late attempt without a time waits only if it could be the best", () => {
    const waits = (...attempts) => !!entryUnder(`${DUE}attempt: best`, attempts).waiting;
    expect([waits(["late"], [undefined, "add/small"]), waits(["late"], [undefined])]).toEqual([true, false]);
  });
});

describe("parts marked by hand", () => {
  const chosen = (...style) => ({ marks: { chosen: { style } } });

  test("until it is marked there is no total, and no row in the upload", async () => {
    const outcome = outcomeUnder(STYLE, [workOf("1", [day(0)])], { roster: await moodle("-") });
    expect(outcome.results.submissions[0]).toMatchObject({
      score: null,
      maxScore: 40,
      waiting: [expect.stringContaining("style")],
    });
    expect(rowsOf(outcome)).toEqual([]);
  });

  test.for([
    [["clear"], 40],
    [["names"], 37],
    [["names", "long"], 30],
    [["removed"], null],
  ])("%j gives %s", ([items, score]) => {
    expect(entryUnder(STYLE, [[day(0)]], chosen(...items)).score).toBe(score);
  });

  test("a rubric that gives points starts from none", () => {
    expect(entryUnder(STYLE.replaceAll("-", ""), [[day(0)]], chosen("names")).score).toBe(33);
  });

  test("a rubric that both gives and takes must say where it starts, so that a new item moves no mark", () => {
    const mixed = `${STYLE}      neat: { points: 1, text: Neat }\n`;
    const scoreFrom = (start) =>
      entryUnder(`${mixed}    startsAt: ${start}`, [[day(0)]], chosen("names", "neat")).score;
    expect(() => entryUnder(mixed, [[day(0)]])).toThrow(/line 2: some items of style give .* "startsAt: 10"/);
    expect([scoreFrom(10), scoreFrom(0)]).toEqual([38, 30]);
    expect(() => scoreFrom(5)).toThrow("line 9: startsAt should be 0 or 10.");
  });

  test("a mark that now waits is listed as changed, with the reason", () => {
    const [before, after] = ["", STYLE].map((policy) => outcomeUnder(policy, [workOf("ann", [day(0)])]).results);
    expect(changesBetween(before, after)[0].causes).toEqual(["style is still to be marked by hand."]);
  });

  test("an override can mark it, and one that only changes the total goes on waiting", () => {
    expect(entryUnder(STYLE, [[day(0)]], { rows: "ann,style,4,On paper" }).score).toBe(34);
    expect(entryUnder(STYLE, [[day(0)]], { rows: "ann,total,minus 4,Why" })).toMatchObject({ score: null, doubts: [] });
  });

  test("all adjustments stack, in their order", () => {
    const policy = `${DUE}${STYLE}bonus: [{ student: ann, points: 2, reason: Found a fault }]`;
    const rows = "ann,total,minus 1,Last\nann,play,15,Appeal\neverybody,add/small,waive,Unclear";
    const { decisions } = entryUnder(policy, [[day(1), "add/small", "play/wins"]], { ...chosen("names"), rows });
    expect(decisions.map(({ kind, from, to }) => `${kind} ${from} ${to}`)).toEqual([
      "waiver 0 3.33",
      "override 8 15",
      "bonus 32 34",
      "late 34 30",
      "override 30 29",
    ]);
  });
});

describe("bonus points", () => {
  test("a bonus part is left out of the maximum", () => {
    expect(entryUnder("bonusParts: [add]", [[day(0)]], { rows: "ann,total,minus 1,Why" })).toMatchObject({
      score: 29,
      maxScore: 20,
    });
  });

  test("a plus that the maximum stops is pointed out", () => {
    const doubtsOf = (...failing) => entryUnder("", [[day(0), ...failing]], { rows: "ann,total,plus 1,Helped" }).doubts;
    expect([doubtsOf(), doubtsOf("play/wins")]).toEqual([[expect.stringContaining("use bonus")], []]);
  });

  test("the upload has the whole mark, and the teacher is warned where the LMS will not take it", async () => {
    const policy = "bonus: [{ student: everybody, points: 3, reason: Survey }]";
    const outcome = outcomeUnder(policy, [workOf("1", [day(0)])], { roster: await moodle("-") });
    expect(rowsOf(outcome)).toEqual([expect.stringContaining(",66,")]);
    expect(outcome.results.warnings).toEqual([
      expect.stringMatching(/over the maximum of 60: Ann Ash.* Moodle will skip/),
    ]);
  });
});
