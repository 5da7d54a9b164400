import { describe, expect, test } from "vitest";
import { BRIGHTSPACE, CANVAS, MOODLE, mark, rosterOf, uploadOf } from "../../../support/downloads-rosters.js";

describe("Brightspace", () => {
  test.for([
    [{ name: "Inés Arvelo".normalize("NFD") }, "00771"],
    [{ name: "ARVELO, Inés" }, "00771"],
    [{ name: "Kim Brontz", lms: { userName: "kbrontz2" } }, "00773"],
    [{ name: "kbrontz Kim Brontz" }, "00772"],
  ])("%j is joined", async ([student, row]) => {
    expect((await uploadOf(BRIGHTSPACE, [mark("301", 100, student)])).marks).toEqual({ [row]: "20" });
  });

  test.for([
    [[{ name: "Kim Brontz" }], "Kim Brontz (00772) and Kim Brontz (00773) both have the name"],
    [[{ name: "Inés Arvelo" }, { name: "Arvelo Inés" }], "also fits the row of Inés Arvelo"],
    [[{ name: "Ines Arvelo" }], "Nobody on the roster"],
    [[{ name: "Kbrontz Dunn" }], "Nobody on the roster"],
    [[{ name: "Inés Arvelo", lms: { userName: "iarvelo8" } }], "Nobody on the roster has the user name"],
  ])("%j is never guessed at", async ([students, reason]) => {
    const upload = await uploadOf(
      BRIGHTSPACE,
      students.map((student, at) => mark(`0077${at + 1}`, at ? null : 100, student)),
    );
    expect(upload.filled).toBe(0);
    expect(upload.unmatchedWork.map((work) => work.reason)).toEqual(
      students.map(() => expect.stringContaining(reason)),
    );
  });

  test("namesakes are not said to have handed in nothing, and the mapping file tells them apart", async () => {
    const marks = [mark("302", 100, { name: "Kim Brontz" }), mark("303", 50, { name: "Kim Brontz" })];
    expect((await uploadOf(BRIGHTSPACE, marks)).withoutWork).toEqual(["Inés Arvelo (00771)"]);
    const upload = await uploadOf(BRIGHTSPACE, marks, { map: "302,773\n303,#kbrontz\n" });
    expect(upload.marks).toEqual({ "00772": "10", "00773": "20" });
  });

  const numbered = (people) =>
    people.map(([userName, name], at) => mark(`30${at}`, 100 - at * 50, { name, lms: { userName } }));

  test("a student number tells namesakes apart, even without its zeros", async () => {
    const marks = numbered([
      ["00773", "Kim Brontz"],
      ["772", "Kim Brontz"],
    ]);
    expect((await uploadOf(BRIGHTSPACE, marks)).marks).toEqual({ "00773": "20", "00772": "10" });
  });

  test.for([
    ["00771", "Kim Brontz", "is that of Inés Arvelo"],
    ["00771", "Zed Stranger", "is that of Inés Arvelo"],
    ["00999", "Inés Arvelo", "is that of nobody"],
  ])("the number %s with the name %s fills no row", async ([number, name, reason]) => {
    const upload = await uploadOf(
      BRIGHTSPACE,
      numbered([
        ["00773", "Kim Brontz"],
        [number, name],
      ]),
    );
    expect(upload.marks).toEqual({ "00773": "20" });
    expect(upload.unmatchedWork).toEqual([{ id: "301", reason: expect.stringContaining(reason) }]);
  });

  test("numbers of a kind that the roster lacks leave it to the names", async () => {
    const marks = numbered([
      ["55001", "Inés Arvelo"],
      ["55002", "Kim Brontz"],
    ]);
    expect((await uploadOf(BRIGHTSPACE, marks)).marks).toEqual({ "00771": "20" });
    const withoutNumbers = BRIGHTSPACE.replace(/^[^,\n]*,/gm, "");
    expect((await uploadOf(withoutNumbers, marks.slice(0, 1))).marks).toEqual({ iarvelo7: "20" });
  });

  test("a roster without names says so", async () => {
    const roster = "OrgDefinedId,Word Game Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#301,,#\n";
    const { unmatchedWork } = await uploadOf(roster, [mark("301", 100, { name: "Inés Arvelo" })]);
    expect(unmatchedWork[0].reason).toContain("Last Name and First Name ticked");
  });
});

describe("Moodle", () => {
  const withRow = (name) => MOODLE.replace("Inés Arvelo", name);

  test.for([
    ["Ann Lee", "Carl Wu"],
    ["Team Red", "Bob Stone"],
    ["Ann B. de Wit", "Carl B. de Vries"],
    ["Zoë Müller", "Inés Arvelo"],
    ["Анна Ли", "Карл Ву"],
    ["王伟", "李娜"],
    ["Kim Brontz", "Kim Arvelo"],
  ])("the work of %s does not fill the row of %s, which has its number", async ([name, row]) => {
    const upload = await uploadOf(withRow(row), [mark("901", 100, { name }), mark("903", 50, { name: "Oda Culvey" })]);
    expect(upload.marks).toEqual({ 903: "10" });
    expect(upload.names[901]).toBeUndefined();
    expect(upload.unmatchedWork).toEqual([
      { id: "901", reason: expect.stringContaining(`is named ${name}, but the roster's number 901 is ${row}`) },
    ]);
  });

  test.for([
    ["Ines Pena", "Inés Peña"],
    ["Ins Pea", "Inés Peña"],
    ["InÃ©s PeÃ±a", "Inés Peña"],
    ["Inés Peña", "In?s Pe?a"],
    ["Soren Bjork", "Søren Bjørk"],
    ["Juergen Mueller", "Jürgen Müller"],
    ["ARVELO, INÉS", "Inés Arvelo"],
    ["InesArvelo", "Inés Arvelo"],
    ["Inés Dunn", "Inés Arvelo"],
    ["Bo Wu", "Robert Wu"],
    ["Participant 901", "Inés Arvelo"],
    ["Inés Arvelo", "Participant 901"],
    ["Anna Li", "Анна Ли"],
    ["Анна Ли", "???? ??"],
    ["Wei Wang", "王伟"],
    ["伟 王", "王伟"],
    ["민준 김", "김민준"],
  ])("the work of %s fills the row of %s", async ([name, row]) => {
    expect((await uploadOf(withRow(row), [mark("901", 100, { name })])).marks).toEqual({ 901: "20" });
  });

  test("anonymous work is known by the worksheet's own word for a participant", async () => {
    const german = MOODLE.replaceAll("Participant ", "Teilnehmer/in");
    expect((await uploadOf(german, [mark("901", 100, { name: "Teilnehmerin" })])).marks).toEqual({ 901: "20" });
  });

  test("another assignment's worksheet is recognised, even where it has the same numbers", async () => {
    const marks = [mark("901", 100, { name: "Kim Brontz" }), mark("902", 50, { name: "Inés Arvelo" })];
    expect(await uploadOf(MOODLE, marks)).toMatchObject({
      filled: 0,
      mismatch: expect.stringContaining("another assignment's"),
    });
  });

  test("the mapping file settles a name that differs, and shows work to be a group's", async () => {
    const marks = [mark("901", 100, { name: "Pat Dunn" }), mark("903", 50, { name: "Team Red" })];
    const upload = await uploadOf(MOODLE, marks, { map: "901,ia@example.edu\n903,Kim Brontz\n903,Oda Culvey\n" });
    expect(upload.marks).toEqual({ 901: "20", 902: "10", 903: "10" });
    expect({ ...upload.groups }).toEqual({ 903: "Team Red" });
  });
});

describe("groups", () => {
  const GROUPED = MOODLE.replace("Status,", "Status,Group,")
    .replace(/(Submitted[^"]*"),/g, "$1,Tom's_Team,")
    .replace('submission",', 'submission",Others,');

  test("a Moodle group's mark goes to its members, even if its number is a participant's", async () => {
    const upload = await uploadOf(GROUPED, [mark("903", 100, { name: "Toms Team" })]);
    expect(upload.marks).toEqual({ 901: "20", 902: "20" });
    expect(upload).toMatchObject({ groups: { 903: "Toms Team" }, withoutWork: ["Oda Culvey (903)"] });
  });

  test("a group that is not on the worksheet does not take the row that has its number", async () => {
    expect((await uploadOf(GROUPED, [mark("903", 100, { name: "Renamed Team" })])).filled).toBe(0);
  });

  test("the default group's mark goes only to somebody who is alone in it", async () => {
    const marks = [mark("Default group", 100, { name: "Default group" })];
    expect((await uploadOf(GROUPED.replace("Others", "Default group"), marks)).marks).toEqual({ 903: "20" });
    expect((await uploadOf(MOODLE, marks)).filled).toBe(0);
    const shared = GROUPED.replaceAll("Tom's_Team", "Default group");
    expect(await uploadOf(shared, marks)).toMatchObject({
      filled: 0,
      unmatchedWork: [{ reason: expect.stringContaining("Inés Arvelo (901) and Kim Brontz (902)") }],
      withoutWork: ["Oda Culvey (903)"],
    });
    expect((await uploadOf(shared, marks, { map: "Default group,902\n" })).marks).toEqual({ 902: "20" });
  });

  test("in the old form each member has their own number", async () => {
    expect((await uploadOf(GROUPED, [mark("901", 100, { name: "Toms Team-Inés Arvelo" })])).marks).toEqual({
      901: "20",
    });
  });

  test("a member's own mark outweighs the group's", async () => {
    const upload = await uploadOf(GROUPED, [mark("17", 100, { name: "Toms Team" }), mark("902", 50)]);
    expect(upload.marks).toEqual({ 901: "20", 902: "10" });
  });

  test("a Canvas group is pointed out, and the mapping file adds its other members", async () => {
    const marks = [mark("4101", 100, { name: "team_2" }), mark("4103", 50, { name: "culveyoda" })];
    expect((await uploadOf(CANVAS, marks)).warnings).toEqual([
      expect.stringMatching(/^The work of Inés Arvelo \(4101\) bears/),
    ]);
    const upload = await uploadOf(CANVAS, marks, { map: "4101,4102\n" });
    expect(upload).toMatchObject({ marks: { 4101: "20", 4102: "20", 4103: "10" }, warnings: [] });
  });

  test("a Gradescope group is joined by its members' names", async () => {
    const marks = [mark("submission_1", 100, { lms: { members: ["Kim Brontz", "Oda Culvey"] } })];
    expect((await uploadOf(CANVAS, marks, { platform: "gradescope" })).marks).toEqual({ 4102: "20", 4103: "20" });
  });
});

describe("other downloads", () => {
  test("a folder may be named by any id, or by a name", async () => {
    const marks = [mark("00771", 100), mark("KBrontz", 50), mark("culvey_oda", 25), mark("constructor", 10)];
    const upload = await uploadOf(CANVAS, marks, { platform: "folders" });
    expect(upload.marks).toEqual({ 4101: "20", 4102: "10", 4103: "5" });
    expect(upload.names.constructor).toBeUndefined();
  });

  test("one LMS's numbers are not taken for another's", async () => {
    const upload = await uploadOf(CANVAS, [mark("4101", 100, { name: "Pat Dunn" })], { platform: "moodle" });
    expect(upload.unmatchedWork[0].reason).toContain("from Moodle and the roster from Canvas");
    expect(upload.warnings).toEqual([expect.stringContaining("Nobody in the download was found")]);
  });

  test.for([
    "ann,4101\nmary-jo,kbrontz\n",
    "\ufeffStudent;GitHub\r\n00771;Ann\r\nKim Brontz;mary-jo\r\n",
    "identifier,github_username,github_id,name\niarvelo,ann,1,\nkbrontz,mary-jo,2,\noculvey,,,\n",
  ])("GitHub names are joined by the mapping file %j", async (map) => {
    const marks = [mark("cs-1-hw-ann", 100), mark("cs-1-hw-mary-jo", 50), mark("cs-1-hw-jo-ann", 25)];
    const upload = await uploadOf(CANVAS, marks, { platform: "git", map });
    expect(upload.marks).toEqual({ 4101: "20", 4102: "10" });
    expect(upload.unmatchedWork.map(({ id }) => id)).toEqual(["cs-1-hw-jo-ann"]);
  });

  test("a line that names nobody, and two lines that name one person, fill nothing", async () => {
    const marks = [mark("a", 100), mark("b", 50), mark("c", 25)];
    const upload = await uploadOf(CANVAS, marks, { platform: "folders", map: "a,4101\nb,iarvelo\nc,9999\n" });
    expect(upload.filled).toBe(0);
    expect(upload.unmatchedWork[2].reason).toContain("The mapping file gives 9999");
  });

  test.for([
    ["ann\nben\n", "only one column"],
    ["ann,1\n", "none of its rows names somebody on the roster"],
  ])("the mapping file %j is refused early", async ([map, message]) => {
    await expect(rosterOf(CANVAS, { map })).rejects.toThrow(message);
  });
});

describe("a Canvas quiz", () => {
  const roster = `${CANVAS}"Dunn, Pat2",4104,,,A,,,\n"Eze, Obi",24104,,,A,,,\n"王, 伟",4105,,,A,,,\n`;

  test.for([
    ["arvelo_ins4101", "4101", { 4101: "20" }],
    ["newname_kim4102", "4102", { 4102: "20" }],
    ["_4105", "4105", { 4105: "20" }],
    ["dunn_pat24104", "24104", { 4104: "20" }],
    ["eze_obi24104", "24104", { 24104: "20" }],
    ["stranger_zed14101", "4101", {}],
    ["stranger_zed24104", "24104", {}],
  ])("the work of %s, read as %s, fills %j", async ([owner, id, marks]) => {
    const student = { name: owner.slice(0, -id.length), lms: { returnAs: `${owner}_question_7_8_a.ts` } };
    const upload = await uploadOf(roster, [mark(id, 100, student)]);
    expect(upload.marks).toEqual(marks);
    expect(upload.warnings.join()).not.toContain("group");
  });
});
