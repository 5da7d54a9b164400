// Every person named in these rosters is invented.
import { join } from "node:path";
import { readRoster } from "../../grader/lms/roster/read-roster.js";
import { buildUpload } from "../../grader/lms/roster/upload.js";
import { decodeText } from "../../grader/support/decode.js";
import { ASSIGNMENT } from "./downloads.js";
import { scratchFolder } from "./scratch.js";

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Word Game (71),Current Score
    Points Possible,,,,,10.00,20.00,(read only)
"Arvelo, Inés",4101,00771,iarvelo,A,9.50,,95.00
"Brontz, Kim",4102,00772,kbrontz,A,8.00,,80.00
"Culvey, Oda",4103,00773,oculvey,A,7.00,,70.00
"Student, Test",4999,,5f1c,A,,,
`;

export const MOODLE = `\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"
"Participant 901","Inés Arvelo",ia@example.edu,"Submitted for grading",,20.00,Yes,-,
"Participant 902","Kim Brontz",kb@example.edu,"Submitted for grading - 2 hours late",,20.00,Yes,-,
"Participant 903","Oda Culvey",oc@example.edu,"No submission",,20.00,Yes,-,
`;

export const BLACKBOARD = `"Last Name","First Name","Username","Student ID","Availability","Total [Total Pts: up to 30 Score] |60","Quiz [Total Pts: 10 Score] |61","Word Game [Total Pts: 20 Score] |62"
"Arvelo","Inés","i_arvelo","00771","Yes","9.50","9.50","Needs Grading"
"Brontz","Kim","00420","00772","Yes","8.00","8.00","Needs Grading"
"Culvey","Oda","oculvey","00773","Yes","7.00","7.00",""
`;

export const BRIGHTSPACE =
  `OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,Word Game Points Grade <Numeric MaxPoints:20 Weight:5>,Calculated Final Grade Numerator,End-of-Line Indicator
#00771,#iarvelo7,Arvelo,Inés,9.5,,9.5,#
#00772,#kbrontz,Brontz,Kim,8,,8,#
#00773,#kbrontz2,Brontz,Kim,7,,7,#
`.replaceAll("\n", "\r\n");

export function rosterOf(content, { map, column } = {}) {
  const folder = scratchFolder({ "roster.csv": content, "map.csv": map ?? "" });
  const mapPath = map === undefined ? undefined : join(folder, "map.csv");
  return readRoster(join(folder, "roster.csv"), ASSIGNMENT, { column, mapPath });
}

/** A mark out of 100. */
export function mark(id, score, { comment = "", ...student } = {}) {
  return { student: { id, late: false, flags: [], ...student }, score, maxScore: 100, comment };
}

/** The upload, with its `text` and with the `marks` in it by roster id. The roster goes through JSON, as in a shard. */
export async function uploadOf(content, marks, { platform, ...options } = {}) {
  const roster = JSON.parse(JSON.stringify(await rosterOf(content, options)));
  const upload = buildUpload(roster, platform ?? roster.platform, marks);
  const written = upload.filled === 0 ? { people: [] } : await rosterOf(upload.bytes, { column: options.column });
  const entered = written.people.map(({ id, cells }) => [id, cells[written.markColumn].text]);
  return { ...upload, text: decodeText(upload.bytes).text, marks: Object.fromEntries(entered) };
}
