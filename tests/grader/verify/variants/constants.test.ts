import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { constantAnswers } from "../../../../grader/verify/variants/constants.js";
import { solutionOf } from "../../../support/verify-course.js";

test.for([
  ["boolean", ["true", "false"]],
  ["Promise<number>", ["Promise.resolve(0)", "Promise.resolve(1)", "Promise.resolve(-1)"]],
  ['"up" | "down" | null', ["null", '"up"', '"down"']],
  ["number[]", ["[]", "[0]", "[1]"]],
  ["[string, boolean]", ['["", true]', '["a", false]']],
  ["{ sum: number; seen: Set<string> }", ["{ sum: 0, seen: new Set() }", "{ sum: 1, seen: new Set() }"]],
])("has constants of the type %s, one that throws and one that prints", ([type, values]) => {
  const answers = constantAnswers(solutionOf(`export const f = (a: any): ${type} => a;`), []);
  expect(answers.map(({ shown }) => shown[0])).toEqual([
    ...values.map((value) => `return ${value};`),
    expect.stringMatching(/^throw/),
    expect.stringMatching(/^console.log/),
  ]);
  for (const { submission } of answers) transformSync(submission.files["a.ts"], { loader: "ts" });
});

test("a constant class keeps nothing that it is given", () => {
  const source = `export class Till extends Object {
    constructor(readonly owner: string) { super(); }
    get sum(): number { return this.owner.length; }
    has(name: string): boolean { return name === this.owner; }
  }`;
  const made = constantAnswers(solutionOf(source, ["Till"]), []).map(({ submission }) => {
    const { code } = transformSync(submission.files["a.ts"], { loader: "ts" });
    return new Function(`${code.replace("export ", "")}; return new Till("Ada");`)();
  });
  expect(made.slice(0, -1).map((till) => [till.owner, till.sum, till.has("Ada")])).toEqual([
    [undefined, 0, true],
    [undefined, 1, false],
    [undefined, -1, true],
  ]);
  expect(() => made.at(-1).has("Ada")).toThrow("no");
});

test("a type that holds itself comes to an end", () => {
  const source = "interface Link { next: Link } export function f(a: Link): Link { return a; }";
  expect(constantAnswers(solutionOf(source), [])[0].shown[0]).toContain("{ next: undefined }");
});
