import { describe, expect, test } from "vitest";
import { failuresOf, loadTask, scoresOf, toldOf } from "../../../support/own-course.js";
import { edited, gradeEach } from "../../../support/submissions.js";

describe("budgets follow from the solution", async () => {
  const solution = `export function fib(n: number): number { let [a, b] = [0, 1]; while (n-- > 0) [a, b] = [b, a + b]; return a; }
export function total(n: number): number { let sum = 0; for (let i = 1; i <= n; i++) sum += i % 7; return sum; }
export function distinct(list: number[]): number { return new Set(list).size; }
export function depth(list: number[]): number { return list.length === 0 ? 0 : 1 + depth(list.slice(1)); }
`;
  const assignment = await loadTask({
    fields: `parts: [{ id: "fib", points: 3 }, { id: "total", points: 2 }, { id: "distinct", points: 2, atMostTimesSlower: 5 }, { id: "depth", points: 2 }]`,
    solution,
    spec: `const upTo = (length) => Array.from({ length }, (_, at) => at);
describe("fib", () => test.for([[1, 1], [10, 55], [60, 1548008755920]])("should give %i", ([n, answer]) => expect(student.fib(n)).toBe(answer)));
describe("total", () => test.for([[3, 6], [3_500_000, 10_500_000]])("should add %i", ([n, answer]) => expect(student.total(n)).toBe(answer)));
describe("distinct", () => test.for([3, 1500])("should count %i", (n) => expect(student.distinct(upTo(n))).toBe(n)));
describe("depth", () => test.for([2, 5000])("should go %i deep", (n) => expect(student.depth(upTo(n))).toBe(n)));`,
  });
  const grade = async (name, body, into = assignment) => {
    const source = edited(solution, [new RegExp(`(function ${name}\\(.*?number \\{).*`), `$1 ${body} }`]);
    return (await gradeEach([source], into))[0];
  };

  test("so heavy work needs no tuning, even done less well", async () => {
    const body = "let sum = 0; for (let i = 1; i <= n; i++) { const rest = i % 7; sum = sum + rest; } return sum;";
    expect(scoresOf(await grade("total", body))).toEqual([3, 2, 2, 2]);
  });

  test("and so does heavy work while the file loads", async () => {
    const heavy =
      "let sum = 0;\nfor (let i = 0; i < 3_000_000; i++) sum += 1;\nexport const add = (n: number) => n + sum;\n";
    const spec = 'test.for([1, 2])("should add %i", (n) => expect(student.add(n)).toBe(n + 3_000_000));';
    const task = await loadTask({ fields: 'parts: [{ id: "add", points: 2 }]', solution: heavy, spec });
    expect(scoresOf((await gradeEach([heavy], task))[0])).toEqual([2]);
  });

  test("an honest recursion goes 5,000 deep, through a callback too", async () => {
    const body = "return list.length === 0 ? 0 : [list.pop()].map(() => 1 + depth(list))[0];";
    expect(scoresOf(await grade("depth", body))).toEqual([3, 2, 2, 2]);
  });

  test("a recursion that does its work again and again is slow, and not endless", async () => {
    const result = await grade("fib", "return n < 2 ? n : fib(n - 1) + fib(n - 2);");
    expect([result.score, result.parts.map(({ score }) => score)]).toEqual([null, [2, 2, 2, 2]]);
    expect(toldOf({ parts: result.parts })).toBe("fib is too slow:1");
  });

  test("a loop that never ends on one input is endless", async () => {
    expect(toldOf(await grade("fib", "while (n === 60); return n === 1 ? 1 : 55;"))).toBe("fib never finishes:1");
  });

  test("a teacher can ask for efficiency, in a handout too", async () => {
    const body = "return list.filter((one, at) => list.indexOf(one) === at).length;";
    const [{ steps }] = await gradeEach([solution], assignment, { findSteps: true });
    for (const into of [assignment, { ...assignment, solution: undefined, solutionSteps: steps }]) {
      const result = await grade("distinct", body, into);
      expect(scoresOf(result)).toEqual([3, 2, 1, 2]);
      expect(failuresOf(result)[0].explanation).toMatch(
        /Its answer is right, but it took about \d+ times .* limit is 5/,
      );
    }
  });
});

describe("the grader's watch on a graded helper is not charged to its caller", async () => {
  const solution = `export function twice(n: number): number { return n + n; }
export function total(n: number): number { let sum = 0; for (let i = 1; i <= n; i++) sum += i + i; return sum; }
`;
  const assignment = await loadTask({
    fields: 'parts: [{ id: "twice", points: 1 }, { id: "total", points: 2, atMostTimesSlower: 3 }]',
    solution,
    spec: `describe("twice", () => test.for([1, 5])("should double %i", (n) => expect(student.twice(n)).toBe(2 * n)));
describe("total", () => test.for([3, 50_000])("should add up to %i", (n) => expect(student.total(n)).toBe(n * (n + 1))));`,
  });
  const calling = edited(solution, ["sum += i + i", "sum += twice(i)"]);

  test.for([
    ["right", calling, [1, 2]],
    ["wrong, and the solution's takes its place", edited(calling, ["n + n", "n + 3"]), [0, 2]],
  ])("where the helper is %s", async ([, source, scores]) => {
    expect(scoresOf((await gradeEach([source], assignment))[0])).toEqual(scores);
  });
});

describe("the watch on a provided function or a graded class costs no marks", async () => {
  const solution = `import { label, rate } from "./rates.js";
export class Coin { value: number; constructor(value: number) { this.value = value; } }
export function worth(n: number): string { const each = rate(); let sum = 0; for (let i = 0; i < n; i++) sum += each; return label(sum); }
export function heap(n: number): number { let sum = 0; for (let i = 0; i < n; i++) sum += { value: 2 }.value; return sum; }
`;
  const assignment = await loadTask({
    fields: `provided: ["rates.ts"], parts: [{ id: "Coin", points: 1 },
      { id: "worth", points: 2, approach: { cost: 0.5, mustCall: ["label"] } }, { id: "heap", points: 2, atMostTimesSlower: 4 }]`,
    solution,
    spec: `describe("Coin", () => test.for([1, 5])("should hold %i", (n) => expect(new student.Coin(n).value).toBe(n)));
describe("worth", () => test.for([2000, 30_000])("should value %i", (n) => expect(student.worth(n)).toBe(2 * n + "p")));
describe("heap", () => test.for([3, 30_000])("should add up %i", (n) => expect(student.heap(n)).toBe(2 * n)));`,
    files: {
      "assignments/task/rates.ts": 'export const rate = () => 2;\nexport const label = (n: number) => n + "p";',
    },
  });

  test.for([
    ["a provided function, and only then another", ["sum += each", "sum += rate()"]],
    ["a constructor", ["{ value: 2 }", "new Coin(2)"]],
  ])("where a long loop calls %s", async ([, edit]) => {
    expect(scoresOf((await gradeEach([edited(solution, edit)], assignment))[0])).toEqual([1, 2, 2]);
  });
});
