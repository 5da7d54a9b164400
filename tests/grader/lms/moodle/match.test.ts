import { describe, expect, test } from "vitest";
import { MOODLE, mark, uploadOf } from "../../../support/downloads-rosters.js";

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
