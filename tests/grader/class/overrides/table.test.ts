import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_OVERRIDES, readOverrideRows } from "../../../../grader/class/overrides/table.js";
import { UserError } from "../../../../grader/support/user-error.js";
import { propertyRuns } from "../../../support/property.js";

const read = (content) => readOverrideRows({ name: "o.csv", bytes: Buffer.from(content) });
const CLEAN = 'student,part,mark,reason\nzoë,play,7.5,"Café, agreed"\n';

test.for(
  Object.entries({
    clean: CLEAN,
    "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "Windows-1252": Buffer.from(CLEAN, "latin1"),
    "UTF-16 with tabs": Buffer.from("\ufeffstudent\tpart\tmark\treason\r\nzoë\tplay\t7.5\tCafé, agreed", "utf16le"),
    semicolons: "sep=;\nstudent;part;mark;reason\nzoë;play;7.5;Café, agreed\n",
    "title and blank rows":
      'Term 2,,,\n,,,\n"STUDENT", Part ,Mark,Reason\n,,,\n\n zoë ,play, 7.5,"Café, agreed"\n,,,\n',
    "other columns, in another order": ',Reason,Date,ID,Mark,Part,\n,"Café, agreed",1 May,zoë,7.5,play,\n',
    "a comma typed without quotes": "student,part,mark,reason\nzoë,play,7.5,Café, agreed",
    "blanks before the quotes": 'student, part, mark, reason\nzoë, play, 7.5, "Café, agreed"',
    "a reason of two lines": 'student,part,mark,reason\nzoë,play,7.5,"Café,\nagreed"',
  }),
)("reads %s", ([, content]) => {
  expect(read(content)).toMatchObject([{ student: "zoë", part: "play", mark: "7.5", reason: "Café, agreed" }]);
});

test("rows are counted as a spreadsheet counts them", () => {
  expect(read('Title\n\nstudent,part,mark,reason\na,b,1,"x\ny"\n\nc,d,2,z').map(({ row }) => row)).toEqual([4, 6]);
});

test.for(["", "\r\n", EMPTY_OVERRIDES])("%j has no rows", (content) => {
  expect(read(content)).toEqual([]);
});

test.for([
  ["ann,play,7,Agreed", "has no header"],
  ["PK\x03\x04 and so on", "is a workbook"],
  ['student,part,mark,reason\nann,play,7,"Agreed\nbob,play,3,Too', "never closed"],
  ["student,part,mark,reason\nann,play,7,5,Agreed", "row 2: the comma in 7,5 splits the mark"],
  ["student,part,mark,reason\nbob,play,7,5", "row 2: the comma in 7,5 splits the mark"],
  ["student,part,mark,reason\nbob,total,minus 2,25,", "row 2: the comma in minus 2,25 splits the mark"],
  ["student,part,mark,reason,date\nbob,play,7,5,Agreed", "row 2: the comma in 7,5 splits the mark"],
  ["student,part,mark,date,reason\nbob,play,7,5,1 May,Agreed", "row 2: the comma in 7,5 splits the mark"],
  ["student,part,reason,mark\nbob,play,Agreed,7,5", "row 2: the comma in 7,5 splits the mark"],
  ["student,part,reason,mark\nbob,play,Late, agreed,7", "row 2: it has more cells than the header"],
])("refuses %j", ([content, message]) => {
  expect(() => read(content)).toThrow(message);
});

test.for([
  ["student,part,mark,reason\nbob,play,7,5 days late", "5 days late"],
  ["student,part,mark,reason\nbob,play,7,4471", "4471"],
  ["student,part,mark,week,reason\nbob,play,7,5,Agreed", "Agreed"],
])("the number after the mark in %j is no decimal", ([content, reason]) => {
  expect(read(content)).toMatchObject([{ mark: "7", reason }]);
});

test("any text gives rows or a plain error", () => {
  const text = fc.string({
    unit: fc.constantFrom(",", ";", '"', "\n", "\r", "\t", " ", "a", "7", "\0", "é"),
    maxLength: 60,
  });
  fc.assert(
    fc.property(text, (body) => {
      try {
        for (const { row } of read(EMPTY_OVERRIDES + body)) expect(row).toBeGreaterThan(1);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    propertyRuns(300),
  );
});
