import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { failuresOf, loadTask, scoresOf, toldOf } from "../../../support/own-course.js";
import { edited, gradeEach } from "../../../support/submissions.js";

const TIP = `import { Scanner } from "./scanner.js";
const keys = new Scanner();
const [bill, percent, people] = [1, 2, 3].map(() => Number(keys.nextLine()));
const tip = bill * percent / 100;
if (people < 1) {
  console.log("Nobody?");
} else {
  console.log("Tip", tip.toFixed(2));
  console.log("Total", (bill + tip).toFixed(2));
  console.log("Each", ((bill + tip) / people).toFixed(2));
}
`;
const BUILT_IN = await loadAssignment("tip-split");
const STRICT = { ...BUILT_IN, code: BUILT_IN.code.replace(/\btitle: /, "slipsEarn: 0, $&") };
const inMain = (start, end) => [/const keys.*/s, (body) => `${start} {\n${body}}\n${end}`];
const AMOUNTS = /console.log\("Tip".*people\).toFixed\(2\)\);/s;

// biome-ignore format: a case to a line
test.for([
  ["await at the top", [75, 25], "", ["const keys", "await new Promise((done) => setTimeout(done, 9));\nconst keys"]],
  ["a main that asks whether it is the program", [75, 25], "", inMain("function main()", "if (require.main === module) main();")],
  ["the same, as a module asks it", [75, 25], "", inMain("async function main()", 'if (import.meta.url === "file://" + process.argv[1]) await main();')],
  ["an exit status", [75, 25], "", ['"Nobody?");', '"Nobody?"); process.exit(1);']],
  ["a return at the top", [75, 25], "", ['"Nobody?");', '"Nobody?"); return;']],
  ["a stray note", [75, 25], "", ["const tip", "My first program\nconst tip"]],
  ["decimal commas, without a last zero", [75, 25], "", [/\.toFixed\(2\)/g, '.toLocaleString("de", { maximumFractionDigits: 2 })']],
  ["the amounts as one list", [75, 25], "", [AMOUNTS, "console.log([tip, bill + tip, (bill + tip) / people].map((n) => n.toFixed(2)).join());"]],
  ["the tip and total in any case", [75, 25], "", ['"Nobody?"', '"Nobody?", "Tip", tip.toFixed(2), "Total", (bill + tip).toFixed(2)']],
  ["a share that is cut off", [50, 25], "tip-split.ts should show each person's share of the handout's example:10", ["((bill + tip) / people)", "(Math.floor((bill + tip) / people * 100) / 100)"]],
  ["one person turned away", [50, 25], "tip-split.ts should show each person's share for one person:5", ["people < 1", "people <= 1"]],
  ["silence for nobody", [75, 0], "tip-split.ts should say so when there are 0 people:5", ['console.log("Nobody?");', ""]],
  ["a message and a share", [75, 0], "tip-split.ts should say so when there are 0 people:6", ["} else {", "} {"]],
  ["a crash that nobody awaits", [75, 0], "tip-split.ts crashed:7", ['"Nobody?");', '"Nobody?"); throw new Error("no");'], inMain("async function main()", "main();")],
  ["an endless loop for nobody", [75, 0], "tip-split.ts prints without end:5", ["if (people < 1)", "while (people < 1)"], ["} else {", "} {"]],
  ["the example, whatever is typed", [0, 0], "tip-split.ts always does the same thing:5", [/if \(people.*/s, 'console.log("15.21 99.71 33.24");']],
  ["no reading", [0, 0], "tip-split.ts ends too early", ["Number(keys.nextLine())", "3"]],
  ["Java", [0, 0], "tip-split.ts holds Java, and it must be TypeScript:1", [/.*/s, "public class Tip {\n  public static void main(String[] args) {}\n}"]],
])("tip-split: %s", async ([, scores, told, ...edits]) => {
  const [result] = await gradeEach([edited(TIP, ...edits)], "tip-split");
  expect([scoresOf(result), toldOf(result)]).toEqual([scores, told]);
});

// biome-ignore format: a case to a line
test.for([
  ["a syntax error", [0, 0], "tip-split.ts has a syntax error, so it cannot run:4", ["/ 100", "/ (100"]],
  ["a syntax error on a line for nobody", [75, 0], "tip-split.ts has a syntax error, so it cannot run:6", ['"Nobody?");', '"Nobody?);']],
  ["one on the line of an amount", [25, 25], "tip-split.ts has a syntax error, so it cannot run:9", ['"Total",', '"Total" "is",']],
  ["one in a condition", [0, 0], "tip-split.ts has a syntax error, so it cannot run:5", ["people < 1)", "people < 1"]],
  ["a brace that is never closed", [0, 0], "tip-split.ts has a syntax error, so it cannot run:5", [/\}\n$/, ""]],
  ["a name that is declared twice", [0, 0], "tip-split.ts has a syntax error, so it cannot run:5", ["if (people", "let tip = 1;\nif (people"]],
])("tip-split, where slips earn nothing: %s", async ([, scores, told, ...edits]) => {
  const [result] = await gradeEach([edited(TIP, ...edits)], STRICT, { marksOnly: true });
  expect([scoresOf(result), toldOf(result)]).toEqual([scores, told]);
});

test("tip-split: a slip costs a quarter of each part that it stops", async () => {
  const results = await gradeEach(
    [edited(TIP, ["/ 100", "/ (100"]), edited(TIP, ['"Nobody?");', '"Nobody?);'])],
    "tip-split",
  );
  expect(results.map(scoresOf)).toEqual([
    [56.25, 18.75],
    [75, 18.75],
  ]);
});

describe("a script with arguments, dice and a function of its own", async () => {
  const solution = `import { roll } from "./dice.js";
export function score(a: number, b: number): number { return a === b ? 4 * a : a + b; }
for (const name of process.argv.slice(2)) console.log(name, score(roll(), roll()));
`;
  const assignment = await loadTask({
    fields: `provided: ["dice.ts"], parts: [{ id: "score", points: 2 }, { id: "the-game", script: true, points: 2 }],
      requiredHelpers: { entry: "the-game", points: 1, helpers: { score: "Who knows the rules?" } }`,
    solution,
    files: { "assignments/task/dice.ts": "export const roll = (): number => 1 + Math.floor(Math.random() * 6);" },
    spec: `describe("score", () => test.for([[1, 2, 3], [3, 3, 12]])("should score %i and %i", ([a, b, n]) => expect(student.score(a, b)).toBe(n)));
describe("the-game", () => test.for([[["Ann"], 11], [["Ann", "Bo"], 16]])("should score %s", async ([args, points]) => {
  const turn = (await converse("task.ts", { args, answers: { roll: inTurn(5, 6, 4, 4) } })).turn(0);
  turn.must(turn.showsText(args.at(-1)) && turn.showsNumber(points), "the last player's points");
}));`,
  });
  const grade = async (...edits) => (await gradeEach([edited(solution, ...edits)], assignment))[0];

  test("gets full marks, and no note on what it does while it loads", async () => {
    expect(await grade()).toMatchObject({ score: 5, notes: [] });
  });

  test("pays once for a wrong function", async () => {
    expect(scoresOf(await grade(["4 * a", "2 * a"]))).toEqual([1, 2, 1]);
  });

  test("has to use the function", async () => {
    expect(
      scoresOf(await grade(["score(roll(), roll())", "((a, b) => (a === b ? 4 * a : a + b))(roll(), roll())"])),
    ).toEqual([2, 2, 0]);
  });

  test("is shown its arguments, and what the dice gave", async () => {
    const [failure] = failuresOf(await grade(["roll(), roll()", "roll(), roll() + 1"]));
    expect(failure).toMatchObject({ calls: ['task.ts "Ann"'], conversation: { setup: ["roll gave 5, then 6"] } });
  });
});
