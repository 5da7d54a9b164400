import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { plantFaults } from "../../../../grader/engine/edits/planting/faults.js";
import { messagesIn } from "../../../../grader/engine/edits/planting/messages.js";
import { openSolution } from "../../../../grader/engine/edits/planting/solution.js";
import { withOccurrences } from "../../../../grader/engine/edits/planting/variant.js";
import { nodePlatform } from "../../../../grader/engine/pool/node-platform.js";
import { Workspace } from "../../../../grader/engine/read/workspace.js";
import { keyOf, withChanges } from "../../../../grader/model/change.js";
import { courseOf, loadCourse } from "../../../support/javascript-course.js";
import { solutionOf } from "../../../support/verify-course.js";

function faultsIn(source) {
  const solution = solutionOf(source);
  return withOccurrences(plantFaults(solution, messagesIn(solution))).map((fault) => ({
    ...fault,
    source: withChanges(solution.submission, fault.changes).files["a.ts"],
  }));
}

test.for([
  ["if (a < b) {}", ["true", "false", "a <= b", "a >= b"]],
  ["a += b;", ["nothing", "a -= b;", "a = b;"]],
  ["a++;", ["nothing", "a--;"]],
  ["const c = a && !b;", ["c = a || !b", "c = a", "c = !b", "c = a && b"]],
  ["const c = [0, true];", ["c = [1, true]", "c = [-1, true]", "c = [0, false]"]],
  ['const c = s > "b";', ['c = s >= "b"', 'c = s <= "b"', 'c = s > "c"', 'c = s > "a"']],
  ["const c = /[a-z]/;", ["c = /[b-z]/", "c = /[a-y]/"]],
  ["const c = s.toUpperCase();", ["c = s.toLowerCase()", "c = s"]],
  ['const c: "x" | 1 = { "key": s + s }.key;', []],
  [`console.log("You have", a, a === 1 ? "life" : "lives");`, ["nothing"]],
])("plants faults in %s", ([body, expected]) => {
  const faults = faultsIn(`import "./x.js"; export function f(a: number, b: number, s: string): void { ${body} }`);
  expect(faults.map(({ identity }) => identity.becomes)).toEqual(expected);
});

const TILL = `export class Till {
  #sum = 0;
  constructor(private readonly least = 1) {}
  async add(price: number, label = 'thing') {
    if (price < this.least) throw new Error('Too little');
    else this.#sum -= -price;
    for (let at = 0; at < 2; at++) if (label === 'free') break;
    for (let at = 0; at < 2; at++) this.#sum += [price].filter(one => one > 0).length;
  }
}`;

test("every fault is valid code, with a name of its own that says where it is", () => {
  const faults = faultsIn(TILL);
  for (const { source } of faults) transformSync(source, { loader: "ts" });
  expect(new Set(faults.map(({ identity }) => keyOf(identity))).size).toBe(faults.length);
  const owners = new Set(faults.map(({ identity }) => identity.in));
  expect([...owners]).toEqual(["Till.#sum", "Till.constructor", "Till.add"]);
  expect(faults.map(({ identity }) => identity)).toContainEqual({
    in: "Till.add",
    code: "at < 2",
    becomes: "at <= 2",
    occurrence: 2,
  });
});

test("names outlast reformatting, comments and moved lines", () => {
  const reformatted = `/** A till. */\n\n${TILL}`
    .replaceAll("'", '"')
    .replace("one => one > 0", "\n  // Only real prices.\n  (one) => one /* cents */ > 0,\n")
    .replace("break;", "{\n break\n}")
    .replaceAll(" < ", "<");
  const keysOf = (source) => faultsIn(source).map(({ identity }) => keyOf(identity));
  expect(keysOf(reformatted)).toEqual(keysOf(TILL));
});

test("in CommonJS, faults are named after what is assigned, and none is planted in require or exports", async () => {
  const source = `"use strict";
const os = require("node:os");
function Stack() {}
Stack.prototype.isFull = function () { return true; };
exports.Stack = Stack;
exports.isOpen = () => false;`;
  const parts = 'parts: [{ id: "Stack", points: 1 }, { id: "isOpen", points: 1 }]';
  const assignment = await loadCourse(courseOf(parts, "", { "solution/task/task.js": source }));
  const faults = plantFaults(openSolution(new Workspace(assignment, nodePlatform())), []);
  expect(new Set(faults.map(({ identity }) => identity.in))).toEqual(new Set(["Stack.isFull", "isOpen"]));
  expect(faults.filter(({ identity }) => identity.in === "isOpen")).toHaveLength(1);
});

test("in JavaScript, a method of a parameter can be forgotten, though its type is not known", async () => {
  const files = { "solution/task/task.js": "export const tidy = (text) => text.trim();" };
  const assignment = await loadCourse(courseOf('parts: [{ id: "tidy", points: 1 }]', "", files));
  const faults = plantFaults(openSolution(new Workspace(assignment, nodePlatform())), []);
  expect(faults.map(({ identity }) => identity.becomes)).toContain("tidy = (text) => text");
});
