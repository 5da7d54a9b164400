import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changesBetween } from "../../../../grader/class/changes.js";
import { readRoster } from "../../../../grader/lms/roster/read-roster.js";
import { entryUnder, outcomeUnder, workOf } from "../../../support/policy.js";
import { propertyRuns } from "../../../support/property.js";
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

  test("work that is only called late is pending, unless that costs nothing or the total is set", () => {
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

describe("a Moodle worksheet", () => {
  const ENGLISH = {
    Identifier: "Participant 1",
    "Full name": "Ann Ash",
    Status: "Submitted for grading - Extension granted until: Sunday, 4 October 2026, 8:00 PM",
    Grade: "",
    "Maximum Grade": "60",
    "Last modified (submission)": "Monday, 5 October 2026, 2:07 PM",
    "Last modified (grade)": "Friday, 30 October 2026, 9:00 AM",
  };
  const GERMAN = {
    ID: "Teilnehmer/in1",
    "Vollständiger Name": "Ann Ash",
    Status: "Zur Bewertung abgegeben - Verlängertes Abgabeende bis: Sonntag, 4. Oktober 2026, 20:00",
    Bewertung: "",
    Bestwertung: "60",
    "Zuletzt geändert (Abgabe)": "Montag, 5. Oktober 2026, 14:07",
    "Zuletzt geändert (Bewertung)": "Freitag, 30. Oktober 2026, 09:00",
    "Feedback als Kommentar": "",
  };
  const outcomeWith = async (cells, policy = DUE) => {
    const lines = [0, 1].map((side) => cells.map((cell) => `"${cell[side]}"`).join());
    return outcomeUnder(policy, [workOf("1", [undefined])], { roster: await rosterOf(lines.join("\n")) });
  };
  const entryWith = async (...args) => (await outcomeWith(...args)).results.submissions[0];

  test.for([ENGLISH, GERMAN])("gives the time and the extension, with its columns in any order %#", async (row) => {
    const cells = Object.entries(row);
    const property = fc.asyncProperty(fc.shuffledSubarray(cells, { minLength: cells.length }), async (shuffled) => {
      const outcome = await outcomeWith(shuffled);
      expect(outcome.results.submissions[0]).toMatchObject({ name: "Ann Ash", daysLate: 1, score: 27 });
      const written = parse(Buffer.from(outcome.upload), { columns: true })[0];
      expect(written.Grade ?? written.Bewertung).toBe("54");
      expect(written["Feedback als Kommentar"] ?? "Mark: 54").toContain("Mark: 54");
    });
    await fc.assert(property, { ...propertyRuns(25), examples: [[cells]] });
  });

  test("the policy's extension wins over the worksheet's, and one that cannot be read holds the mark", async () => {
    expect((await entryWith(Object.entries(ENGLISH), `${DUE}extensions: { 1: 2026-10-09 20:00 }`)).score).toBe(30);
    const unread = Object.entries({ ...ENGLISH, Status: "Submitted - Extension granted until: ?? 2026" });
    expect((await entryWith(unread)).waiting).toEqual([expect.stringContaining("extension whose date cannot be read")]);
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

  test("a late attempt without a time is pending only if it could be the best", () => {
    const isPending = (...attempts) => !!entryUnder(`${DUE}attempt: best`, attempts).waiting;
    expect([isPending(["late"], [undefined, "add/small"]), isPending(["late"], [undefined])]).toEqual([true, false]);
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

  test("a mark that is now pending is listed as changed, with the reason", () => {
    const [before, after] = ["", STYLE].map((policy) => outcomeUnder(policy, [workOf("ann", [day(0)])]).results);
    expect(changesBetween(before, after)[0].causes).toEqual(["style is still to be marked by hand."]);
  });

  test("an override can mark it, and one that only changes the total leaves it pending", () => {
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

  test("where the LMS would skip a mark over its maximum, the upload has the maximum, and says so", async () => {
    const policy = "bonus: [{ student: everybody, points: 3, reason: Survey }]";
    const roster = await rosterOf(
      "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\nParticipant 1,Ann Ash,,60,-,",
    );
    const outcome = outcomeUnder(policy, [workOf("1", [day(0)])], { roster });
    expect(rowsOf(outcome)).toEqual([
      expect.stringMatching(/,60,60,.*60 of 60, which is the most .* for 33 of 30 points/),
    ]);
    expect(outcome.results.submissions[0].score).toBe(33);
    expect(outcome.results.warnings).toEqual([
      expect.stringMatching(/over the maximum of 60: Ann Ash.* Moodle would skip.* has the maximum/),
    ]);
  });

  test("where the LMS takes it, the upload has the whole mark", async () => {
    const roster = await rosterOf("Student,ID,Section,Sums (7)\nPoints Possible,,,60\nAnn,1,A,");
    const outcome = outcomeUnder("bonus: [{ student: 1, points: 3, reason: Survey }]", [workOf("1", [day(0)])], {
      roster,
    });
    expect(rowsOf(outcome).at(-1)).toBe("Ann,1,A,66");
  });
});

describe("a policy that cannot mean what was typed", () => {
  test.for([
    ["graceMinutes: 5\npercentPerDay: 10", /line 2: percentPerDay says nothing without a deadline/],
    ["percentPerDay: 10\nextensions: { ann: 2026-10-05 20:00 }", /line 1: percentPerDay/],
    ["cutOffDays: 0", /line 1: cutOffDays/],
    ["attempt: lastOnTime", /line 1: attempt/],
    ["due: 2026-10-01 20:00\nmostPercent: 30", /line 2: mostPercent limits a penalty, but there is none/],
    ...["BST", "ist", "EST", "AEST", "Etc/GMT+1", "+01:00"].map((zone) => [
      `${DUE}timeZone: ${zone}`,
      /line 3: timeZone should be/,
    ]),
    [
      "bonus:\n  - student: ann\n    points: 2\n    reason: Found mistake #3",
      /line 4: a # starts a comment.* "Found mistake"/,
    ],
    [STYLE.replace("text: Long", "text: Rule #2"), /line 7: a # starts a comment/],
    ["bonus: [{ student: ann, points: 2, reason: !Great work }]", /line 1: reason would lose its first word/],
  ])("%j is refused with its line", ([policy, message]) => {
    expect(() => entryUnder(policy, [[day(0)]])).toThrow(message);
  });

  test.for([
    ...["UTC", "CET", "Europe/London", "Japan"].map((zone) => `${DUE}timeZone: ${zone} # ours`),
    "percentPerDay: 10\ndaysLate: { ann: 0 }",
    'bonus:\n  - student: ann # on the forum\n    points: 2\n    reason: "Found mistake #3" # thanks\n  # more later',
  ])("but %j is taken", (policy) => {
    expect(entryUnder(policy, [[day(0)]]).score).toBeGreaterThanOrEqual(30);
  });
});

describe("hidden checks' inputs", () => {
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 16);

  test.for([
    [`due: ${inDays(1)}`, true],
    [`due: ${inDays(-1)}`, undefined],
    [`due: ${inDays(-30)}\nextensions: { ann: ${inDays(1)} }`, true],
    [`due: ${inDays(-30)}\nextensions: { somebody-to-come: ${inDays(1)} }`, true],
    [`due: ${inDays(-3)}\npercentPerDay: 10`, true],
    [`due: ${inDays(-3)}\npercentPerDay: 10\ncutOffDays: 2`, undefined],
    [`due: ${inDays(-11)}\npercentPerDay: 10`, undefined],
    [`due: ${inDays(1)}\nhideHiddenInputs: false`, undefined],
  ])("are concealed while anybody may still hand in %#", ([policy, hides]) => {
    const { results } = outcomeUnder(`timeZone: UTC\n${policy}`, [workOf("ann", [day(0)])]);
    expect([results.hidesInputs, results.warnings.some((one) => one.includes("may still come in"))]).toEqual([
      hides,
      !!hides,
    ]);
  });
});
