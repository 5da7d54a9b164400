import { describe, expect, test } from "vitest";
import { loadTask, scoresOf, toldOf } from "../../../support/own-course.js";
import { edited, gradeEach } from "../../../support/submissions.js";

const RECURSIVE = `export function reverse(text: string): string { return text === "" ? "" : reverse(text.slice(1)) + text[0]; }
export function sumDigits(n: number): number { return n < 10 ? n : (n % 10) + sumDigits(Math.floor(n / 10)); }
export function sortNumbers(list: number[]): number[] {
  if (list.length === 0) return [];
  const least = Math.min(...list);
  return [...list.filter((n) => n === least), ...sortNumbers(list.filter((n) => n !== least))];
}
`;
const reversing = (body, more = "") => edited(RECURSIVE, [/\{ return text.*/, () => `{ ${body} }`]) + more;
const HONEST = 'return text === "" ? "" : reverse(text.slice(1)) + text[0];';
const BY_MAP = '[...text].map((_, at) => text[text.length - 1 - at]).join("")';
const LOOP = "reverse should not use a loop";

// biome-ignore format: a case to a line
const REVERSALS = [
  ["by halves", "", reversing("const half = text.length >> 1; return half ? reverse(text.slice(half)) + reverse(text.slice(0, half)) : text;")],
  ["two functions that call each other", "", reversing("return odd(text);", 'function odd(t) { return t ? even(t.slice(1)) + t[0] : ""; }\nconst even = (t) => (t ? odd(t.slice(1)) + t[0] : "");')],
  ["an inner function", "", reversing('function from(at){if(at<0)return "";return text[at]+from(at-1)}return from(text.length - 1);')],
  ["a curried arrow", "", reversing('const go = (t) => (done) => t ? go(t.slice(1))(t[0] + done) : done; return go(text)("");')],
  ["a generator", "", reversing('return [...back(text)].join("");', "function* back(t) { const h = t.length >> 1; if (h) { yield* back(t.slice(h)); yield* back(t.slice(0, h)); } else if (t) yield t; }")],
  ["printing a set and an array", "", reversing(`if (text.length === 2) console.log(new Set(text), [text]); ${HONEST}`)],
  ["a loop on a path that is never taken", "", reversing(`if (text.length < 0) for (;;); ${HONEST}`)],
  ["a loop that runs no round", `${LOOP}:1`, reversing(`outer: while (text.length < 0) continue outer; ${HONEST}`)],
  ["a loop on one input", `${LOOP}:1`, reversing(`if (text === "no") do {} while (false); ${HONEST}`)],
  ["a loop in a helper", `${LOOP}:8`, reversing(`pause(); ${HONEST}`, "const pause = () => { for (const _ in {}); };")],
  ["a loop in text that is run", `${LOOP}:1`, reversing(`if (text === "no") new Function("for (;0;);")(); ${HONEST}`)],
  ["a set's forEach", "reverse should not use the built-in forEach:1", reversing(`new Set().forEach(() => {}); ${HONEST}`)],
  ["a typed array's sort", "reverse should not use the built-in sort:1", reversing(`new Uint8Array(1)["so" + "rt"](); ${HONEST}`)],
  ["a built-in as a callback", "reverse should not use the built-in reverse:1", reversing(`[[]].map(Function.call.bind([].reverse)); ${HONEST}`)],
  ["a built-in deep down", "reverse should not use the built-in reduce:1", reversing(`if (!text) [1].reduce(Math.max); ${HONEST}`)],
  ["no recursion", "reverse should be recursive:1", reversing(`return ${BY_MAP};`)],
  ["a recursion of ten calls at most", "reverse should be recursive:1", reversing(`idle(Math.min(text.length, 10)); return ${BY_MAP};`, "function idle(n) { if (n) idle(n - 1); }")],
  ["a recursion for short texts only", "reverse should be recursive:1", reversing(`if (text.length > 100) return ${BY_MAP}; ${HONEST}`)],
];

test.for(REVERSALS)("recursion: %s", async ([, told, source]) => {
  const [result] = await gradeEach([source], "recursion");
  expect([toldOf(result), result.score]).toEqual([told, told ? 77.5 : 100]);
});

test("a broken approach leaves a quarter of what the checks earn, and the checks still add up", async () => {
  const [honest, looping] = await gradeEach(
    ["", "for (;false;);"].map((loop) => reversing(`${loop} if (text === "no") return text; ${HONEST}`)),
    "recursion",
  );
  const { score, checks } = looping.parts[1];
  expect(score).toBeCloseTo(honest.parts[1].score / 4, 1);
  expect(checks.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(30);
});

test("a loop in one graded function costs nothing in another that calls it", async () => {
  const source = edited(reversing('let out = ""; for (const c of text) out = c + out; return out;'), [
    "return n < 10 ? n : (n % 10)",
    "return n < 10 ? n : Number(reverse(String(n))[0])",
  ]);
  expect(scoresOf((await gradeEach([source], "recursion"))[0])).toEqual([30, 7.5, 40]);
});

describe("other demands", async () => {
  const solution = `import { round } from "./tools.js";
export function half(n: number): number { return n / 2; }
export function halves(list: number[]): number[] { return list.map((n) => round(half(n))); }
export function quarter(n: number): number { return half(half(n)); }
`;
  const assignment = await loadTask({
    fields: `provided: ["tools.ts"],
      parts: [
        { id: "half", points: 8, approach: [{ cost: 0.5, noAny: true }, { cost: 0.25, noTypeErrors: true }] },
        { id: "halves", points: 8, approach: { cost: 1, mustCall: ["map", "half", "round"], noBuiltIns: ["Math.round"] } },
        { id: "quarter", points: 8, approach: { cost: 0.5, custom: [{
          title: "should not use if",
          brokenBy: (code) => code.flatMap((node) => node.getDescendantsOfKind(SyntaxKind.IfStatement))[0],
        }] } },
      ],
      requiredHelpers: [{ entry: "halves", points: 1, helpers: { half: "" } }, { entry: "quarter", points: 2, helpers: { half: "Where?" } }]`,
    solution,
    files: { "assignments/task/tools.ts": "export const round = (n: number): number => Math.round(n);" },
    spec: `describe("half", () => test.for([4, 6])("should halve %i", (n) => expect(student.half(n)).toBe(n / 2)));
describe("halves", () => test.for([4, 7])("should halve %i", (n) => expect(student.halves([n])).toEqual([Math.round(n / 2)])));
describe("quarter", () => test.for([4, 8])("should quarter %i", (n) => expect(student.quarter(n)).toBe(n / 4)));`,
  });
  const ANY = "half should not use the type any";

  // biome-ignore format: a case to a line
  test.for([
    ["the solution", [8, 8, 8, 1, 2], "", ["n / 2", "n / 2"]],
    ["any", [4, 8, 8, 1, 2], `${ANY}:2`, ["half(n: number)", "half(n: any)"]],
    ["any behind a name", [4, 8, 8, 1, 2], `${ANY}:5`, ["half(n: number)", "half(n: Loose)"], [/$/, "type Loose = any;"]],
    ["a parameter without a type, which is both", [3, 8, 8, 1, 2], `${ANY}:2`, ["half(n: number)", "half(n)"]],
    ["any where the part does not get", [8, 8, 8, 1, 2], "", [/$/, "const unused: any = 1; const wrong: string = 1;"]],
    ["a type error in a helper", [6, 8, 8, 1, 2], "half should have no type errors:5", ["n / 2", "n / two()"], [/$/, 'function two(): number { return "2"; }']],
    ["a silenced compiler", [3, 8, 8, 1, 2], `${ANY}:1`, [/^/, "// @ts-nocheck\n"]],
    ["a namesake of a built-in", [8, 0, 8, 1, 2], "halves should call map:3", ["list.map(", "map(list, "], [/$/, "const map = (l, f) => l.flatMap(f);"]],
    ["a forbidden function", [8, 0, 8, 1, 2], "halves should not use the built-in Math.round:3", ["round(half(n))", "round(Math.round(half(n)))"]],
    ["no call of a provided function", [8, 0, 8, 1, 2], "halves should call round:3", ["round(half(n))", "Math.ceil(half(n))"]],
    ["no call of their own function", [8, 0, 8, 0, 2], "halves should call half:3", ["round(half(n))", "round(n / 2)"]],
    ["the teacher's own demand", [8, 8, 4, 1, 2], "quarter should not use if:6", ["half(half(n))", "half(half(same(n)))"], [/$/, "const same = (n: number) => {\nif (n) return n; return 0; };"]],
    ["a helper whose answer one entry drops", [8, 8, 8, 1, 0], "quarter should use half:4", ["return half(half(n));", "const h = half(n); return n / 4 + (h ? 0 : 0);"]],
  ])("%s", async ([, scores, told, ...edits]) => {
    const [result] = await gradeEach([edited(solution, ...edits)], assignment);
    expect([scoresOf(result), toldOf(result)]).toEqual([scores, told]);
  });
});

test("a breach that only a hidden input brings out is a hidden check's", async () => {
  const sources = ["no", "banana"].map((text) => reversing(`if (text === "${text}") for (;false;); ${HONEST}`));
  const results = await gradeEach(sources, "recursion");
  expect(results.map(({ parts }) => parts[1].checks.at(-1))).toMatchObject([
    { passed: false, hidden: false },
    { passed: false, hidden: true },
  ]);
});
