import { join } from "node:path";
import { expect, test } from "vitest";
import { publish } from "../../../../grader/class/output/publish.js";
import { chooseOverrides, chooseOverridesOver, readOverridesFile } from "../../../../grader/class/overrides/choose.js";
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

const withRows = (rows) => `student,part,mark,reason\n${rows}\n`;
const named = (rows) => ({ name: "mine.csv", bytes: Buffer.from(withRows(rows)) });

async function editedCopy(copied, edited) {
  const folder = scratchFolder();
  await publish(folder, [["overrides.csv", withRows(copied)]]);
  writeFiles(folder, { "overrides.csv": withRows(edited) });
  return folder;
}

test.for([
  ["mark", "ann,play,9,Agreed\nbob,play,1,Tried", /Row 2 of .* has another mark or reason than row 2 of mine.csv/],
  ["reason", "bob,play,1,Tried\nann,play,7.5,Seen again", /Row 3 of .* another mark or reason than row 2 of mine.csv/],
  ["deleted row", "ann,play,7.5,Agreed", /Row 3 of mine.csv was deleted from/],
])("a named file does not undo the copy's %s", async ([, edited, message]) => {
  const rows = "ann,play,7.5,Agreed\nbob,play,1,Tried";
  const folder = await editedCopy(rows, edited);
  expect(() => chooseOverrides(folder, named(rows))).toThrow(message);
});

test("a copy that a spreadsheet has only saved again holds nothing to lose", async () => {
  const folder = await editedCopy("ann,play,7.5,Agreed", 'Ann,Play,"7,50","Agreed"');
  expect(studentsOf(chooseOverrides(folder, named("ann,play,7.5,Agreed\nbob,play,1,Tried")))).toEqual(["ann", "bob"]);
});

test("an edit that the named file has too makes the folder's file a copy again, unless that is the one named", async () => {
  const folder = await editedCopy("ann,play,7,Agreed", "ann,play,9,Agreed");
  expect(chooseOverrides(folder, named("ann,play,9,Agreed")).needsCopying).toBe(true);
  expect(chooseOverrides(folder, readOverridesFile(join(folder, "overrides.csv"))).needsCopying).toBe(false);
});

test("in a merge, what the teacher wrote in the folder wins over what the shards carry", async () => {
  const folder = scratchFolder();
  await publish(folder, [["overrides.csv", table("ann")]]);
  expect(chooseOverridesOver(given("bob"), folder)).toMatchObject({
    rows: [{ student: "bob" }],
    notices: [expect.stringContaining("was replaced by the overrides that the shards carry")],
  });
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
