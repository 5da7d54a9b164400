import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { neverVaries } from "../../../../grader/engine/mark/constant.js";
import { scratchFolder } from "../../../support/scratch.js";
import { edited, grade } from "../../../support/submissions.js";

const CHECK = { calls: [], conversations: [], partRun: { program: { code: {} } } };
const OF_SOLUTION = { varies: new Map([["conversations", true]]) };
const call = (returned, before = [], after = before) => ({
  name: "f",
  operation: "call",
  returned,
  argsBefore: [before],
  argsAfter: [after],
});
const conversation = (ending, ...pieces) => ({
  dialogue: { files: {} },
  filesAfter: {},
  ending,
  pieces,
  providedCalls: [],
});

test.for([
  ["the same answer", true, [call([1], [0]), call([1], [5])]],
  ["two answers", false, [call(true), call(false)]],
  ["a single call", false, [call(true)]],
  ["the same write, which one array had already", true, [call(1, [0, 0], [1, 0]), call(1, [1, 0]), call(1, [], [1])]],
  ["writes in different places", false, [call(1, [0, 0], [1, 0]), call(1, [0, 0], [0, 1])]],
])("%s: constant is %s", ([, isConstant, calls]) => {
  expect(neverVaries("f", [{ ...CHECK, calls }], OF_SOLUTION)).toBe(isConstant);
});

test.for([
  [
    "the same prompt until the input runs out",
    true,
    [conversation("waiting", "?", "?"), conversation("waiting", "?", "?", "?")],
  ],
  [
    "an end that depends on the input",
    false,
    [conversation("finished", "?", "?"), conversation("finished", "?", "?", "?")],
  ],
  ["a reply that depends on the input", false, [conversation("waiting", "?", "a"), conversation("waiting", "?", "b")]],
])("%s: constant is %s", ([, isConstant, conversations]) => {
  expect(neverVaries("f", [{ ...CHECK, conversations }], OF_SOLUTION)).toBe(isConstant);
});

const SOLUTION = `import { load, save } from "./store.js";
const seen: string[] = [];
export function count(): void { for (let i = 1; i <= 3; i++) console.log(i); }
export function size(name: string): number { return load(name).length; }
export function copy(from: string, to: string): void { save(to, load(from).trim()); }
export function note(word: string): void { if (!seen.includes(word)) seen.push(word); }
export function noted(): number { return seen.length; }
`;
const COURSE = {
  "solution/odd/odd.ts": SOLUTION,
  "assignments/odd/store.ts":
    'export const load = (_: string) => "";\nexport const save = (_: string, __: string) => {};',
  "assignments/odd/assignment.ts": `export default { title: "Odd", hiddenChecksTry: "more", provided: ["store.ts"],
    parts: ["count", "size", "copy", "note"].map((id) => ({ id, points: 2, hint: "Why?" })) };`,
  "tests/odd/public.spec.ts": `import { converse } from "gradekit";
    import { describe, expect, test } from "vitest";
    import * as student from "../../solution/odd/odd.js";
    const run = (entry, args, load) => converse(entry, { args, input: [], answers: { load } });
    describe("count", () => test.for([1, 3])("shows %i", async (n) => expect((await run(student.count)).turn(0).numbers).toContain(n)));
    describe("size", () => test.for(["", " a"])("of %j", async (text) => expect((await run(student.size, [text + "!"], text)).returned).toBe(text.length)));
    describe("copy", () => test.for(["a", " b"])("of %j", async (text) => expect((await run(student.copy, ["x", "y"], text)).callsTo("save")).toEqual([["y", text.trim()]])));
    describe("note", () => test.for([[], ["a", "a"]].map((words) => [words]))("%j", ([words]) => {
      student.note("z");
      for (const word of words) student.note(word);
      expect(student.noted()).toBe(1 + new Set(words).size);
    }));`,
};
const versions = [];

test.for([
  ["a program that takes no input", "count", 1, ["i <= 3", "i < 3"]],
  ["an answer that comes through a provided function", "size", 1, ["(name).length", "(name).trim().length"]],
  ["work that is done by a provided function", "copy", 1, [".trim()", ""]],
  ["work that only another function shows", "note", 1, ["if (!seen.includes(word)) ", ""]],
  ["a constant that fetches its input", "size", 0, ["return load(name).length", "load(name); return 0"]],
  ["a constant that is handed to a provided function", "copy", 0, ["load(from).trim()", '"a"']],
  [
    "a constant that only another function shows",
    "note",
    0,
    ["if (!seen.includes(word)) seen.push(word)", "seen[0] = word"],
  ],
])("half right, %s: %s earns %i, in a handout too", async ([, part, score, edit]) => {
  if (versions.length === 0) {
    const assignment = await loadAssignment("odd", { from: scratchFolder(COURSE) });
    versions.push(assignment, { ...assignment, solution: undefined });
  }
  for (const assignment of versions) {
    const { parts } = await grade(edited(SOLUTION, edit), assignment);
    expect(parts.find(({ id }) => id === part).score).toBe(score);
  }
});
