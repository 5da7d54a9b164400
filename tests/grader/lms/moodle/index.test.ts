import fc from "fast-check";
import { expect, test } from "vitest";
import { moodle } from "../../../../grader/lms/moodle/index.js";
import { labels, readBothWays, studentOf, work } from "../../../support/downloads.js";
import { propertyRuns } from "../../../support/property.js";
import { student } from "../../../support/report-class.js";

test.for([
  ["Inés Arvelo_901_assignsubmission_file/", "Inés Arvelo_901_assignsubmission_file"],
  ["Inés Arvelo_901_assignsubmission_file_/", "Inés Arvelo_901_assignsubmission_file_"],
  ["Inés Arvelo_901_assignsubmission_file_", "Inés Arvelo_901_assignsubmission_file_"],
])("the form %s", async ([prefix, returnAs]) => {
  const download = await readBothWays({
    [`${prefix}word-game.ts`]: work("inés", 'import "./help_1_2_a.js";'),
    [`${prefix}help_1_2_a.ts`]: "// help",
    [`${prefix.replace("file", "onlinetext")}onlinetext.html`]: "<p>Here</p>",
  });
  expect(download).toMatchObject({ platform: "moodle", warnings: [], students: { length: 1 } });
  expect(studentOf(download, "901")).toMatchObject({
    name: "Inés Arvelo",
    lms: { returnAs },
    submission: { files: { "help_1_2_a.ts": "// help" } },
  });
});

test("typed text alone, an anonymous student and a group", async () => {
  const download = await readBothWays({
    "Kim Brontz_902_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
    "Participant_903_assignsubmission_file/src/word-game.ts": work("anon"),
    "Team 2_17_assignsubmission_file/word-game.ts": work("team"),
  });
  expect(labels(download)).toEqual({ 902: null, 903: "anon", 17: "team" });
  expect(studentOf(download, "902").reason).toContain("Only typed text");
  expect(studentOf(download, "903").name).toBeUndefined();
});

test("whatever Moodle writes is read back", () => {
  const name = fc.string({ unit: "grapheme", minLength: 1 }).map((text) => text.replaceAll("_", " ").normalize());
  const property = fc.property(name, fc.nat().map(String), fc.string({ unit: "binary" }), (person, id, ownName) => {
    const entry = { kind: "file", name: `${person}_${id}_assignsubmission_file_${ownName}` };
    expect(moodle.identify([entry])).toMatchObject([{ id, name: person, ownName }]);
  });
  fc.assert(property, propertyRuns(300));
});

test.for([
  ["Default group", "/"],
  ["Groupe par défaut", "_/"],
  ["既定のグループ", "_"],
])("%s, which has no number, is graded under its name", async ([name, joint]) => {
  const download = await readBothWays({
    [`${name}_assignsubmission_file${joint}word-game.ts`]: work("rest"),
    [`${name}_assignsubmission_onlinetext${joint}onlinetext.html`]: "<p>Here</p>",
    [`Team 2_17_assignsubmission_file${joint}word-game.ts`]: work("team"),
  });
  expect(download).toMatchObject({ platform: "moodle", warnings: [] });
  expect(labels(download)).toEqual({ [name]: "rest", 17: "team" });
});

const route = (lms) => moodle.returnRoute(student("88", { lms }));

test("a member's folder gets the page, but not a group's, whose number may be a stranger's", () => {
  const member = "Owls-Ada Verrow_88_assignsubmission_file_";
  expect(route({ returnAs: member, group: "Owls" }).path).toBe(`${member}/feedback.html`);
  expect(route({ returnAs: "Owls A_88_assignsubmission_file", group: "Owl's_A" }).obstacle).toContain("group");
});

test("Moodle is not sent feedback under a number that the worksheet does not confirm", () => {
  const entry = { id: "7", lms: { returnAs: "Team Red_7_assignsubmission_file" }, unmatched: "Number 7 is Bob Stone." };
  expect(moodle.returnRoute(entry)).toEqual({ obstacle: expect.stringContaining("somebody else") });
});

test("Moodle cannot be sent feedback for the default group, which has no number", () => {
  const entry = student("Default group", { lms: { returnAs: "Default group_assignsubmission_file" } });
  expect(moodle.returnRoute(entry).obstacle).toContain("group's folder");
});

test("no name leads out of the zip", () => {
  expect(route({ returnAs: ".." }).path).toBe("-/feedback.html");
});
