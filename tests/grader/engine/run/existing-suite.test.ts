import { describe, expect, test } from "vitest";
import { failuresOf, loadTask, scoresOf, toldOf } from "../../../support/own-course.js";
import { edited, gradeEach } from "../../../support/submissions.js";

describe("a suite that was written for Jest", async () => {
  const solution = `export default class Stack {
  private items: number[] = [];
  constructor(readonly name: string) {}
  push(n: number) { this.items.push(n); }
  get size() { return this.items.length; }
  each(visit: (n: number) => void) { for (const n of this.items) visit(n); }
}
function twice(n: number) { return 2 * n; }
export { twice as double };
`;
  const assignment = await loadTask({
    fields: `parts: [{ id: "Stack", points: 6, describes: ["A stack", "Another"] }, { id: "double", points: 2, describes: ["doubling", "of zero"] }]`,
    solution,
    spec: `import Stack, { double } from "../../solution/task/task.js";
expect.extend({ toBeTwice: (got, n) => ({ pass: got === 2 * n, message: () => \`wanted twice \${n}\` }) });
describe("A stack", () => {
  const stack = new Stack("first");
  const { name } = stack;
  it("starts empty", () => expect([name, stack.size]).toEqual(["first", 0]));
  it("grows", () => { stack.push(5); expect(stack.size).toBe(1); });
  it("still has what was pushed", () => {
    const visit = vi.fn();
    stack.each(visit);
    expect(visit).toHaveBeenCalledExactlyOnceWith(5);
  });
  it("grows again", () => { stack.push(6); expect(stack.size).toBe(2); });
});
describe("doubling", () => {
  const six = double(3);
  it("three", () => expect(six).toBeTwice(3));
});
it("of zero", () => expect(double(0)).toBe(0));`,
    files: {
      "tests/task/hidden.spec.ts": `import { beforeAll, describe, expect, it } from "vitest";
import Stack from "../../solution/task/task.js";
describe("Another", () => {
  let stack;
  beforeAll(() => { stack = new Stack("second"); stack.push(1); });
  it("is filled once", () => expect(stack.size).toBe(1));
  it("is named", () => expect(stack.name).toBe("second"));
});`,
    },
  });
  const grade = async (...edits) => (await gradeEach([edited(solution, ...edits)], assignment))[0];

  test("grades with its own titles, default exports, export lists, matchers and mocks", async () => {
    expect(scoresOf(await grade())).toEqual([6, 2]);
  });

  test("takes a default export under any name or none, and a named one in its place", async () => {
    for (const start of ["export default class Pile", "export default class", "export class Stack"])
      expect(scoresOf(await grade(["export default class Stack", start]))).toEqual([6, 2]);
  });

  test("lets a crash in the body of a describe cost that describe alone", async () => {
    const result = await grade(["return 2 * n;", 'if (n) throw new Error("no"); return 0;']);
    expect(scoresOf(result)).toEqual([6, 1]);
    expect(toldOf(result)).toBe("double crashed:8");
  });

  test("lets a test that never ends cost no later test", async () => {
    expect(scoresOf(await grade(["for (const n of this.items) visit(n);", "for (;;);"]))).toEqual([5, 2]);
  });

  test("tells what a custom matcher says", async () => {
    const [failure] = failuresOf(await grade(["2 * n", "3 * n"]));
    expect(failure).toMatchObject({ calls: ["double(3)"], explanation: expect.stringContaining("wanted twice 3") });
  });

  test("has a starter that keeps its exports and earns nothing", async () => {
    const { text } = assignment.files["task.ts"];
    expect(text).toMatch(/export default class Stack.*function twice.*export \{ twice as double \}/s);
    expect(scoresOf((await gradeEach([text], assignment))[0])).toEqual([0, 0]);
  });
});
