import { expect, test } from "vitest";
import { BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, mark, uploadOf } from "../../../support/downloads-rosters.js";

test("Canvas: only this assignment's column, and only those who get a mark", async () => {
  const upload = await uploadOf(CANVAS, [mark("4101", 87.5), mark("4102", null), mark("5000", 10)]);
  expect(upload.text).toBe(`Student,ID,SIS User ID,SIS Login ID,Section,Word Game (71)
    Points Possible,,,,,20.00
"Arvelo, Inés",4101,00771,iarvelo,A,17.5
`);
  expect(upload).toMatchObject({
    filled: 1,
    names: { 4101: "Inés Arvelo", 4102: "Kim Brontz" },
    unmatchedWork: [{ id: "5000", reason: "Nobody on the roster has the id 5000." }],
    withoutWork: ["Oda Culvey (4103)"],
    changedMarks: [],
    warnings: [],
  });
});

test("Canvas: the posting row stays, excused cells are left, and changed marks are told", async () => {
  const roster = CANVAS.replace("\n", "\n,,,,,,Manual Posting,\n")
    .replace("9.50,", "9.50,EX")
    .replace("8.00,", "8.00,12.00")
    .replace("7.00,", "7.00,20.00");
  const upload = await uploadOf(roster, [mark("4101", 50), mark("4102", 0), mark("4103", 100)]);
  expect(upload.text.split("\n")[1]).toBe(",,,,,Manual Posting");
  expect(upload.marks).toEqual({ 4102: "0", 4103: "20" });
  expect(upload.unmatchedWork).toEqual([{ id: "4101", reason: expect.stringContaining("has EX for Inés Arvelo") }]);
  expect(upload.changedMarks).toEqual([{ id: "4102", from: "12.00", to: "0" }]);
});

test("Moodle: the comment is HTML, and the roster tells who was late", async () => {
  const upload = await uploadOf(MOODLE, [mark("901", 100, { comment: '=1 <b> & "é"\nnext' }), mark("902", 50)]);
  const [header, first, second] = MOODLE.split("\n");
  const comment = '"<p>=1 &lt;b&gt; &amp; &quot;é&quot;<br>next</p>"';
  expect(Buffer.from(upload.bytes).toString()).toBe(
    `${header}\n${first.replace(",,20", ",20,20")}${comment}\n${second.replace(",,20", ",10,20")}\n`,
  );
  expect(upload.late).toEqual(["902"]);
});

test("Moodle: a locked mark and a replaced comment are told", async () => {
  const roster = MOODLE.replace("Yes,-,", "No,-,Well done");
  const { warnings } = await uploadOf(roster, [mark("901", 100, { comment: "New" })]);
  expect(warnings).toEqual(["locked", "replaces the feedback comment"].map((text) => expect.stringContaining(text)));
});

test("Moodle in German, with decimal commas", async () => {
  const roster = `ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in901,"Inés Arvelo","Zur Bewertung abgegeben - 2 Stunden zu spät",,"20,00",-,\n`;
  const upload = await uploadOf(roster, [mark("901", 87.5, { comment: "Gut" })]);
  expect(upload.text).toContain('zu spät","17,5","20,00",-,"<p>Gut</p>"');
  expect(upload).toMatchObject({ late: ["901"], names: { 901: "Inés Arvelo" } });
});

test("Moodle in a language that is not known is read by position", async () => {
  const roster = "Tunniste,Nimi,Tila,Arvosana,Maksimi,Muokattu\nOsallistuja 901,Inés Arvelo,Palautettu,20,20,-\n";
  expect((await uploadOf(roster, [mark("901", 50)])).text).toContain("Palautettu,10,20,-");
});

test("Blackboard: tabs in UTF-16 come back as they were", async () => {
  const xls = (text) => Buffer.from(`\ufeff${text.replaceAll('","', '"\t"')}`, "utf16le");
  const upload = await uploadOf(xls(BLACKBOARD), [mark("I_Arvelo", 100), mark("00420", 50)]);
  expect(Buffer.from(upload.bytes)).toEqual(
    xls(`"Last Name","First Name","Username","Student ID","Availability","Word Game [Total Pts: 20 Score] |62"
"Arvelo","Inés","i_arvelo","00771","Yes","20"
"Brontz","Kim","00420","00772","Yes","10"
`),
  );
  expect(upload).toMatchObject({ changedMarks: [], warnings: [] });
});

test("Blackboard: quotes that a spreadsheet dropped return, and zeros that it dropped are told", async () => {
  const upload = await uploadOf(BLACKBOARD.replaceAll('"', "").replace("00420", "420"), [mark("00420", 50)]);
  expect(upload.text).toContain('"Brontz","Kim","420","00772","Yes","10"');
  expect(upload.warnings).toEqual([expect.stringContaining("leading zeros")]);
});

test("Brightspace: the keys keep their # and the last column stays", async () => {
  const { text } = await uploadOf(BRIGHTSPACE, [mark("301", 100, { name: "Inés Arvelo" })]);
  expect(text).toBe(
    "OrgDefinedId,Username,Last Name,First Name,Word Game Points Grade <Numeric MaxPoints:20 Weight:5>," +
      "End-of-Line Indicator\r\n#00771,#iarvelo7,Arvelo,Inés,20,#\r\n",
  );
});

test("another assignment's Moodle worksheet is told from another class's", async () => {
  const mismatch = async (name) => (await uploadOf(MOODLE, [mark("1901", 50, { name })])).mismatch;
  expect(await mismatch("Inés Arvelo")).toContain("likely another assignment's");
  expect(await mismatch("Zed Stranger")).toContain("Is the roster this class's?");
});

test("a name that the roster's encoding has mangled does not replace the download's", async () => {
  const upload = await uploadOf(CANVAS.replace("Arvelo, Inés", "??, ??"), [mark("4101", 50, { name: "山田花子" })]);
  expect(upload).toMatchObject({ column: "Word Game (71)", filled: 1, warnings: [] });
  expect(upload.names[4101]).toBeUndefined();
});

test.for([
  ["Word Game Final Score", "Final Score"],
  ["Final Grades: Word Game", "Final Grade"],
  ["Word Game (Current Points)", "Current Points"],
  ["Word Game Override Grade", "Override Grade"],
  ["Word Game final score", undefined],
  ["Final Word Game", undefined],
])("Canvas: whether its import skips the column %s is told", async ([title, words]) => {
  const { warnings } = await uploadOf(CANVAS.replace("Word Game", title), [mark("4101", 50)]);
  expect(warnings).toEqual(words ? [expect.stringContaining(`holds "${words}". Rename the assignment`)] : []);
});

test.for([
  ["Bewertung,Bestwertung,Zuletzt geändert", "ID", 5, "Montag, 7. September 2026, 14:07", true],
  ["Bewertung,Bestwertung,Zuletzt geändert", "ID", 10, "Montag, 7. September 2026, 14:07", false],
  ["Bewertung,Bestwertung,Zuletzt geändert", "ID", "", "-", false],
  ["Grade,Maximum Grade,Last modified (grade)", "Identifier", 5, "Monday, 7 September 2026, 2:07 PM", false],
  ["Grade,Maximum Grade,Last modified (grade)", "Identifier", 5, "lundi 7 septembre 2026, 14:07", true],
])("Moodle: a regrade that it would skip is told (%#)", async ([titles, id, present, date, isTold]) => {
  const roster = `${id},Full name,Status,${titles}\nP 901,Inés Arvelo,Ok,${present},20,"${date}"\n`;
  const { warnings } = await uploadOf(roster, [mark("901", 50)]);
  expect(warnings).toEqual(isTold ? [expect.stringMatching(/Inés Arvelo \(901\).*tick "Allow updating/)] : []);
});
