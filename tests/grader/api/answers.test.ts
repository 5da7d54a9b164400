import { expect, test } from "vitest";
import { failuresOf, loadTask, scoresOf } from "../../support/own-course.js";
import { gradeEach } from "../../support/submissions.js";

const solution = `import { roll } from "./dice.js";
export class Pawn { square = 0; move(): void { this.square += roll(); } }
export function jump(pawn: Pawn): void { pawn.move(); }
`;
const taskWith = (spec) =>
  loadTask({
    fields: 'provided: ["dice.ts"], parts: [{ id: "Pawn", points: 2 }]',
    solution,
    spec,
    files: { "assignments/task/dice.ts": "export const roll = (): number => 100;" },
  });

test("dice answer in turn for a method, before or after the object is made, and for that test alone", async () => {
  const task = await taskWith(`test("should add the rolls up", () => {
  answerWith({ roll: inTurn(6, 2) });
  const pawn = new student.Pawn();
  for (const _ of [1, 2, 3]) pawn.move();
  answerWith({ roll: 30 });
  pawn.move();
  expect(pawn.square, "the square").toBe(44);
});
test("should roll", () => { const pawn = new student.Pawn(); pawn.move(); expect(pawn.square).toBe(100); });`);
  const [right, wrong] = await gradeEach([solution, solution.replace("+=", "=")], task);
  expect([scoresOf(right), scoresOf(wrong)]).toEqual([[2], [1]]);
  expect(failuresOf(wrong)[0].calls[0]).toBe("// roll gives 30");
});

test("converse refuses an object that the student's code made, and says what to use", async () => {
  const task = await taskWith('test("should jump", () => converse(student.jump, { args: [new student.Pawn()] }));');
  await expect(gradeEach([solution], task)).rejects.toThrow("use answerWith");
});
