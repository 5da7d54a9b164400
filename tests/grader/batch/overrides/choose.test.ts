import { join } from "node:path";
import { expect, test } from "vitest";
import { publish } from "../../../../grader/batch/output/publish.js";
import { chooseOverrides, chooseOverridesOver, readOverridesFile } from "../../../../grader/batch/overrides/choose.js";
import { scratchFolder, writeFiles } from "../../../support/scratch.js";

const table = (...students) => `student,part,mark,reason\n${students.map((id) => `${id},total,1,r\n`).join("")}`;
const given = (...students) => ({ name: "mine.csv", bytes: Buffer.from(table(...students)) });
const studentsOf = ({ rows }) => rows.map(({ student }) => student);

test("the folder's file counts without a flag", () => {
  expect(studentsOf(chooseOverrides(scratchFolder({ "overrides.csv": table("ann") })))).toEqual(["ann"]);
});

test("a named file replaces its own earlier copy, but not a row that was added to the copy", async () => {
  const folder = scratchFolder();
  await publish(folder, [["overrides.csv", table("ann")]]);
  expect(chooseOverrides(folder, given("bob"))).toMatchObject({ needsCopying: true, rows: [{ student: "bob" }] });
  writeFiles(folder, { "overrides.csv": table("ann", "cy") });
  expect(() => chooseOverrides(folder, given("ann"))).toThrow(/Row 3 of .* is not in mine.csv/);
  expect(studentsOf(chooseOverrides(folder, given("cy", "ann")))).toEqual(["cy", "ann"]);
});

test("in a merge, what the teacher wrote in the folder wins over what the shards carry", async () => {
  const folder = scratchFolder();
  await publish(folder, [["overrides.csv", table("ann")]]);
  expect(studentsOf(chooseOverridesOver(given("bob"), folder))).toEqual(["bob"]);
  writeFiles(folder, { "overrides.csv": table("cy") });
  const chosen = chooseOverridesOver(given("bob"), folder);
  expect(studentsOf(chosen)).toEqual(["cy"]);
  expect(chosen.notices.join()).toContain("other overrides");
});

test("a copy saved as a workbook is pointed out", () => {
  expect(chooseOverrides(scratchFolder({ "overrides.xlsx": "" })).notices.join()).toContain(
    "overrides.xlsx is not read",
  );
});

test("a missing file is named", () => {
  expect(() => readOverridesFile(join(scratchFolder(), "gone.csv"))).toThrow("gone.csv: there is no such file");
});
