// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { gradeAll } from "../../../../grader/engine/pool/grade-all.js";
import { propertyRuns } from "../../../support/property.js";
import { append, edited, gradeEach, PLAIN, prepend, submissionOf } from "../../../support/submissions.js";

const assignment = await loadAssignment("guess-the-word");

/** Work whose marks or notes would change if it saw a neighbour's declarations, or what their code did. */
const WATCHED = [
  PLAIN,
  edited(PLAIN, ["function isValidGuess", "function isValidGuss"], ["function isWordGuessed", "function other"]),
  edited(PLAIN, append("const either: 'b' | 'a' = shared + 'x'.mine() + document.title + new Scanner().mine;")),
  edited(
    PLAIN,
    ["`Lives: ", "Math.random(), Date.now(), globalThis.shared, `Lives: "],
    ["lives > 0 &&", "lives > 1 &&"],
  ),
].map((source) => submissionOf(source));

const DECLARATIONS = [
  'interface String { toUpperCase(): { "A NEIGHBOUR WROTE THIS": 1 }; mine(): void }',
  "function isValidGuess(guess: string): boolean; function isWordGuessed(marks: number[]): boolean;",
  "var shared: number;",
  "class Scanner { mine: number }",
];
const WRAPPERS = [
  (text) => text,
  (text) => `export {};\nglobal { ${text} }`,
  (text) => `export {};\ndeclare global { ${text} }`,
  (text) => `export {};\nmodule "gradekit/scanner" { ${text} }`,
  (text) => `/// <reference lib="dom" />\n${text}\nexport as namespace shared;`,
  () => "globalThis.shared = Math.random(); String.prototype.toUpperCase = () => 'x';",
];
const FILE_NAMES = ["other", "other.d", "x.d.y", "globals.d", "../provided/scanner"];

const neighbour = fc
  .tuple(fc.subarray(DECLARATIONS, { minLength: 1 }), fc.constantFrom(...WRAPPERS), fc.constantFrom(...FILE_NAMES))
  .map(([texts, wrap, name]) => `import "./${name}.js";\n${PLAIN}// file: ${name}.ts\n${wrap(texts.join("\n"))}\n`);

test("a result is the same alone and beside any neighbour", async () => {
  const alone = [];
  for (const submission of WATCHED) alone.push(...(await gradeAll(assignment, [submission])));
  const property = fc.asyncProperty(neighbour, async (source) => {
    expect((await gradeEach([source, ...WATCHED])).slice(1)).toEqual(alone);
  });
  const knownToLeak = `import "./x.d.y.js";\n${PLAIN}// file: x.d.y.ts\n${WRAPPERS[1](DECLARATIONS.join("\n"))}\n`;
  await fc.assert(property, { ...propertyRuns(10), examples: [[knownToLeak]] });
});

test("slow types are left unchecked and cost no marks, even where a graded function depends on them", async () => {
  const slowTypes = [
    "type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;",
    "type Pin = `${Digit}${Digit}${Digit}${Digit}`;",
    "type Pairs<A, B> = A extends unknown ? (B extends A ? 1 : 0) : never;",
  ].join("\n");
  const lines = Array.from({ length: 200 }, (_, at) => `(5 as Pairs<\`${at}\${Pin}\`, \`\${Pin}${at}\`>).toFixed();`);
  const wrong = edited(PLAIN, ['<= "z"', '< "z"'], append("const text: string = 5;"));
  const outside = edited(wrong, prepend(slowTypes), append(lines.join("\n")));
  const inside = edited(wrong, prepend(slowTypes), ["let found = false;", `let found = false; ${lines.join(" ")}`]);
  const submissions = [outside, inside, wrong].map((source) => submissionOf(source));
  const results = await gradeAll(assignment, submissions, { workers: 1 });
  const { score } = results[2];
  expect(score).toBeLessThan(100);
  expect(results.map((result) => [result.score, ...result.notes.map(({ kind }) => kind)])).toEqual([
    [score, "types-not-checked"],
    [score, "types-not-checked"],
    [score, "type-error"],
  ]);
});
