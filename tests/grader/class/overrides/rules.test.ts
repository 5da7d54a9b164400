import { expect, test } from "vitest";
import { rulesOf } from "../../../../grader/class/overrides/rules.js";
import { readOverrideRows } from "../../../../grader/class/overrides/table.js";
import { CHECKS, OUTLINE } from "../../../support/marks.js";

// Invented people.
const people = [
  { id: "alice" },
  { id: "005530100", name: "Castel, Noé" },
  { id: "07", name: "Sam Lee" },
  { id: "007", name: "Sam Lee" },
];

function rules(lines) {
  const file = { name: "o.csv", bytes: Buffer.from(`student;part;mark;reason\n${lines}`) };
  return rulesOf({ file, rows: readOverrideRows(file) }, { ...OUTLINE, people, checks: Object.keys(CHECKS) });
}

test.for([
  ["alice;total;27,5;r", { student: "alice", target: "total", mark: 27.5 }],
  ["Alice;PLAY;0;r", { student: "alice", target: "play", mark: 0 }],
  ["5530100;add;10.000;r", { student: "005530100", target: "add", mark: 10 }],
  ["5,530,100;add;1;r", { student: "005530100", target: "add", mark: 1 }],
  ["5'530'100.00;add;1;r", { student: "005530100", target: "add", mark: 1 }],
  ["noé castel;add;.5;r", { student: "005530100", target: "add", mark: 0.5 }],
  ["007;play/wins;waive;r", { student: "007", target: "play/wins", mark: "waive" }],
  ["Everybody;play / Wins;Waive;r", { target: "play/wins", mark: "waive" }],
  ["*;play/should wins;waive;r", { target: "play/wins", mark: "waive" }],
  ["alice;total;-10;r", { student: "alice", target: "total", mark: { by: -10 } }],
  ["alice;total;−2,50;r", { student: "alice", target: "total", mark: { by: -2.5 } }],
  ["alice;add;Minus 1;r", { student: "alice", target: "add", mark: { by: -1 } }],
  ["alice;add;plus 2;r", { student: "alice", target: "add", mark: { by: 2 } }],
  ["alice;Part: add;1;r", { student: "alice", target: "add", mark: 1 }],
  ["*;add;waive;r", { target: "add", mark: "waive" }],
])("understands %s", ([line, rule]) => {
  expect(rules(line)).toEqual([{ ...rule, reason: "r" }]);
});

test.for([
  ["alise;total;5;r", 'o.csv, row 2: nobody in the download is "alise". Did you mean alice?'],
  ["evrybody;add;waive;r", "Did you mean everybody?"],
  ["7;total;5;r", "could be 07 or 007"],
  ["Sam Lee;total;5;r", "could be 07 or 007"],
  [";total;5;r", "the student is missing"],
  ["alice;plai;5;r", 'there is no part "plai". Did you mean play?'],
  ["alice;;5;r", "the part is missing. Write total, add or play."],
  ["*;play/winz;waive;r", "Did you mean play/wins?"],
  ["*;play/something else;waive;r", "That part has play/wins and play/loses."],
  ["alice;add;10.01;r", "Write a number from 0 to 10"],
  ["alice;total;+2;r", "write plus in place of the +"],
  ["008814229;total;5;r", "give batch --roster"],
  ["alice;total;-31;r", "Write a number from 0 to 30"],
  ["alice;total;1,234;r", "two decimals at most"],
  ["alice;total;20%;r", "is no mark"],
  ["alice;total;;r", "is no mark"],
  ["alice;play/wins;3;r", "a check can only be waived"],
  ["*;total;waive;r", "only a part or a check can be waived"],
  ["*;add;5;r", "for everybody, the mark must be waive"],
  ["alice;add;5;", "the reason is missing"],
  ["alice;add;5;r\nALICE;Add;6;r", "row 3: row 2 already decides add for alice"],
])("refuses %j", ([lines, message]) => {
  expect(() => rules(lines)).toThrow(message);
});
