import { expect, test } from "vitest";
import { loadAssignment } from "../../../grader/engine/load-assignment.js";
import { findCatchers } from "../../../grader/verify/inputs/find.js";
import { trial } from "../../../grader/verify/trials.js";
import { courseOf, loadCourse } from "../../support/javascript-course.js";
import { writeFiles } from "../../support/scratch.js";

const SOLUTION = `const { Scanner } = require("./scanner");
const isLeap = (year) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
function total(items) {
  return items.reduce((sum, item) => sum + (item.price > 100 ? item.price * 0.9 : item.price), 0);
}
class Account {
  constructor(start) { this.balance = start; this.uses = 0; }
  withdraw(amount) {
    if (amount > this.balance) throw new Error("That is too much");
    this.balance -= amount;
    this.uses++;
  }
  count() { return this.uses; }
}
function keep(list, isWanted) { return list.slice(0).filter(isWanted); }
function order(list) { if (list.length > 1) list.sort((a, b) => a - b); }
async function fetchRow(id) { if (id < 0) throw new RangeError("Negative id"); return id * 2; }
function beats(a, b) { return (a === "rock" && b === "scissors") || (a === "paper" && b === "rock"); }
function factorial(n) { return n === 0 ? 1 : n * factorial(n - 1); }
function find(list, item) { return list.indexOf(item); }
function roll(sides) { return 1 + Math.floor(Math.random() * sides); }
function run() { console.log("Pay", Number(new Scanner().nextLine()) < 18 ? 35 : 70); }
module.exports = { isLeap, total, Account, keep, order, fetchRow, beats, factorial, find, roll, run };
`;

const TESTS = {
  isLeap: "expect(s.isLeap(1996)).toBe(true); expect(s.isLeap(2015)).toBe(false);",
  total: 'expect(s.total([{ name: "pen", price: 3 }])).toBe(3);',
  Account: "const a = new s.Account(10); expect(a.count()).toBe(0); a.withdraw(4); expect(a.balance).toBe(6);",
  keep: "expect(s.keep([1, 2], (n) => n % 2 === 0)).toEqual([2]);",
  order: "const list = [3, 1, 2]; s.order(list); expect(list).toEqual([1, 2, 3]);",
  fetchRow: "expect(await s.fetchRow(2)).toBe(4);",
  beats: 'expect(s.beats("rock", "scissors")).toBe(true); expect(s.beats("rock", "paper")).toBe(false);',
  factorial: "expect(s.factorial(3)).toBe(6);",
  find: "expect(s.find([1, 3, 4, 6], 4)).toBe(2); expect(s.find([2, 5, 8, 9, 12], 7)).toBe(-1);",
  roll: "expect(s.roll(6)).toBeLessThan(8);",
  run: 'const turn = (await converse(s.run, { input: ["40"] })).turn(1); turn.must(turn.showsNumber(70), "70");',
};

/** Each is a part, a piece of its code, what that becomes, and a piece of the test that is to be suggested. */
const CAUGHT = [
  ["isLeap", "% 400", "% 401", "expect(s.isLeap(2000)).toBe(true);"],
  ["total", "> 100", ">= 100", 'expect(s.total([{ name: "pen", price: 100 }])).toBe(100);'],
  ["total", "0.9", "1.9", "toBeCloseTo("],
  ["Account", "amount > this.balance", "false", ")).toThrow();"],
  ["Account", "this.uses++", "", "myAccount.withdraw(4);\nexpect(myAccount.count()).toBe(1);"],
  ["keep", "slice(0)", "slice(1)", "(n) => n % 2 === 0)).toEqual([2"],
  ["order", "length > 1", "length > 2", "expect(given).toEqual("],
  ["fetchRow", "id < 0", "false", "await expect(s.fetchRow(-1)).rejects.toThrow();"],
  ["beats", '(a === "paper" && b === "rock")', "false", 'expect(s.beats("paper", "rock")).toBe(true);'],
  ["run", "< 18", "<= 18", '{ input: ["18"] }'],
];
/** For these there is no fair test. Each begins with the reason. */
const LEFT = [
  ["changes nothing", "order", "length > 1", "length > 0"],
  ["shows only on a negative number", "factorial", "n === 0", "n <= 0"],
  ["shows only on a word that is not in the game", "beats", 'b === "scissors"', 'b !== "rock" && b !== "paper"'],
  ["shows only on equal items in sorted lists", "find", "indexOf", "lastIndexOf"],
  ["shows only in a random answer", "roll", "1 + Math", "0 + Math"],
];

const survivorOf = (part, code, becomes) => ({
  subjects: [part],
  submission: { main: "task.js", files: { "task.js": SOLUTION.replace(code, becomes) } },
});
const testOf = (part, body, title = "works") => `describe("${part}", () => test("${title}", async () => { ${body} }));`;

const survivors = [...CAUGHT, ...LEFT.map((row) => row.slice(1))].map((row) => survivorOf(...row));

test("suggests fair tests, each of which passes the solution and fails the fault once it is pasted in", async () => {
  const parts = Object.keys(TESTS).map((id) => ({ id, points: 10 }));
  const spec = `import { converse } from "gradekit";
    import * as s from "../../solution/task/task.js";
    ${Object.entries(TESTS)
      .map(([part, body]) => testOf(part, body))
      .join("\n")}`;
  const assignment = await loadCourse(
    courseOf(`provided: ["scanner.js"], parts: ${JSON.stringify(parts)}`, spec, {
      "solution/task/task.js": SOLUTION,
      "assignments/task/scanner.js": 'export { Scanner } from "gradekit/scanner";\n',
    }),
  );
  const { catchers } = await findCatchers({ assignment, survivors });
  for (const [at, [, code, , piece]] of CAUGHT.entries())
    expect.soft(catchers[at]?.lines.join("\n"), code).toContain(piece);
  for (const [at, [why]] of LEFT.entries()) expect.soft(catchers[CAUGHT.length + at], why).toBeUndefined();

  const added = CAUGHT.map((_, at) => testOf(catchers[at].subject, catchers[at].lines.join("\n"), `new ${at}`));
  writeFiles(assignment.course, {
    "tests/task/public.spec.ts": `import { describe, expect, test } from "vitest";\n${spec}${added.join("\n")}`,
  });
  const faulty = survivors.slice(0, CAUGHT.length).map(({ submission }) => submission);
  const results = await trial(await loadAssignment("task", { from: assignment.course }), faulty);
  const passes = results.map(
    ({ parts }, at) => parts.flatMap(({ checks }) => checks).find(({ title }) => title === `new ${at}`).passed,
  );
  expect(passes).toEqual(CAUGHT.map(() => false));
});
