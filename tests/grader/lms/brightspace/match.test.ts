import { describe, expect, test } from "vitest";
import { BRIGHTSPACE, mark, uploadOf } from "../../../support/downloads-rosters.js";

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
