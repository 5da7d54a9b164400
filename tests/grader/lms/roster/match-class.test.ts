import { describe, expect, test } from "vitest";
import { CANVAS, MOODLE, mark, rosterOf, uploadOf } from "../../../support/downloads-rosters.js";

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
