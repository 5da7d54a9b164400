import { join } from "node:path";
import { expect, test } from "vitest";
import { readRoster } from "../../../grader/lms/roster/read-roster.js";
import { entryFailing, OUTLINE } from "../../support/marks.js";
import { outcomeWithRows } from "../../support/policy.js";
import { scratchFolder } from "../../support/scratch.js";

// Invented people. Brightspace's roster shares no id with its download.
const ROSTER = `OrgDefinedId,Last Name,First Name,Sums Points Grade <Numeric MaxPoints:60>,End-of-Line Indicator
#001,Ash,Ann,,#
#002,Birch,Bob,,#
#003,Cedar,Cy,,#
#004,Cedar,Cy,,#
`;

const roster = () => readRoster(join(scratchFolder({ "r.csv": ROSTER }), "r.csv"), { id: "sums", title: "Sums" });
const workOf = (id, name) => ({
  student: { id, name, late: false, flags: [] },
  result: entryFailing(id, ["play/wins"]),
});
const classOf = async (work, shard) => ({
  outline: OUTLINE,
  roster: await roster(),
  platform: "brightspace",
  warnings: [],
  work,
  shard,
});
const WORK = [workOf("71", "Ann Ash"), workOf("73", "Cy Cedar")];
const rowsOf = ({ upload }) => Buffer.from(upload).toString().trim().split(/\r?\n/).slice(1);

test("the upload has the teacher's marks, also for someone who handed nothing in", async () => {
  const outcome = outcomeWithRows(await classOf(WORK), "#001,total,25,Agreed\nBob Birch,total,10,Agreed");
  expect(rowsOf(outcome)).toEqual(["#001,Ash,Ann,50,#", "#002,Birch,Bob,20,#"]);
  expect(outcome.results.submissions).toMatchObject([
    { id: "71", score: 25, automaticScore: 18 },
    { id: "73", score: 18, unmatched: expect.stringContaining("Cy Cedar") },
    { score: 10, automaticScore: null, reason: "Nothing was handed in." },
  ]);
});

test("a shard does not fill the row of a student whose namesake is in another shard", async () => {
  const shard = await classOf([WORK[0]], { index: 1, count: 2 });
  expect(rowsOf(outcomeWithRows(shard))).toEqual(["#001,Ash,Ann,36,#"]);
  expect(rowsOf(outcomeWithRows(shard, "", { elsewhere: [workOf("79", "Ann Ash").student] }))).toEqual([]);
});
