import { expect, test } from "vitest";
import { peopleOf } from "../../../../grader/class/overrides/people.js";
import { findStudent } from "../../../../grader/class/overrides/students.js";
import { BRIGHTSPACE, CANVAS, mark, rosterOf } from "../../../support/downloads-rosters.js";

const WORK = [mark("301", 0, { name: "Inés Arvelo" }), mark("302", 0, { name: "Kim Brontz" })];

test.for([
  ["00771", { id: "301" }],
  ["iarvelo7", { id: "301" }],
  ["Kim Brontz", { id: "302" }],
  ["00772", { fault: expect.stringMatching(/on the roster.*may be 302.*--map/) }],
  ["kbrontz2", { fault: expect.stringContaining("--map") }],
  ["zed", { fault: expect.stringContaining("nobody in the download or on the roster") }],
])("with a Brightspace roster, %s", async ([cell, found]) => {
  expect(findStudent(cell, peopleOf(WORK, "brightspace", await rosterOf(BRIGHTSPACE)))).toEqual(found);
});

test("a user name in the download needs no roster", () => {
  const people = peopleOf([mark("301", 0, { lms: { userName: "iarvelo7" } })], "brightspace");
  expect(findStudent("iarvelo7", people)).toEqual({ id: "301" });
});

test("a group's member is found apart from the group, and so is someone without work", async () => {
  const people = peopleOf([mark("team", 0)], "folders", await rosterOf(CANVAS, { map: "team,4101\nteam,4102" }));
  expect(findStudent("kbrontz", people)).toEqual({ id: "team/4102" });
  expect(findStudent("oculvey", people)).toEqual({ id: "4103" });
});

test.for([
  ["#7", "#7"],
  ["neil o sam", "1"],
  ["sam", "2"],
  ["ann", "Ann"],
])("%s means %s, whatever a mapping file would take it for", ([cell, id]) => {
  const people = [
    { id: "1", name: "Sam O'Neil", aliases: ["sam@example.edu"] },
    { id: "2", name: "Sam" },
    { id: "7" },
    { id: "Ann" },
    { id: "#ann" },
    { id: "#7" },
  ];
  expect(findStudent(cell, people)).toEqual({ id });
});
