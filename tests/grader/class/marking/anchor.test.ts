import { expect, test } from "vitest";
import { anchorAt, follow } from "../../../../grader/class/marking/anchor.js";

const code = (lines, name = "a.ts") => ({ main: name, files: { [name]: `${lines.join("\n")}\n` } });
const BEFORE = ["if (a) {", "go();", "}", "if (b) {", "go();", "}"];

test.for([
  ["moves down", 4, ["// new", "", ...BEFORE], 6],
  ["is indented", 4, BEFORE.map((line) => `\t${line}`), 4],
  ["is changed", 4, BEFORE.with(3, "if (c) {"), undefined],
  ["has a twin, and they change places", 5, [...BEFORE.slice(3), ...BEFORE.slice(0, 3)], 2],
  ["is changed, and its twin is not", 5, BEFORE.with(4, "stop();"), undefined],
])("a line that %s", ([, line, after, now]) => {
  expect(follow(anchorAt(code(BEFORE), { file: "a.ts", line }), code(after))?.line).toBe(now);
});

test("a line is found in a file that has another name now", () => {
  expect(follow(anchorAt(code(BEFORE), { file: "a.ts", line: 1 }), code(BEFORE, "b.ts"))).toEqual({
    file: "b.ts",
    line: 1,
  });
});
