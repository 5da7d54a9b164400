import { starterFiles } from "../../grader/course/starter-folder.js";
import { openSolution } from "../../grader/engine/edits/planting/solution.js";
import { loadAssignment } from "../../grader/engine/load-assignment.js";
import { nodePlatform } from "../../grader/engine/pool/node-platform.js";
import { Workspace } from "../../grader/engine/read/workspace.js";
import { scratchFolder, writeFiles } from "./scratch.js";

export const SOLUTION = "solution/fares/fares.ts";
export const PUBLIC = "tests/fares/public.spec.ts";
export const HIDDEN = "tests/fares/hidden.spec.ts";
export const DEFINITION = "assignments/fares/assignment.ts";
export const HANDOUT = "assignments/fares/handout.md";
export const ACCEPTED = "assignments/fares/accepted-faults.json";

const SPEC_IMPORTS = `import { converse } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/fares/fares.js";
`;

/** An invented assignment that is fit to hand out. */
export const FARES = {
  [DEFINITION]: `import { defineAssignment } from "gradekit";
export default defineAssignment({
  title: "Fares",
  provided: ["scanner.ts"],
  hiddenChecksTry: "other ages",
  parts: [
    { id: "fare", points: 4, hint: "Who is a child?" },
    { id: "run", points: 4, hint: "What is shown?", rules: [{ id: "price", share: 1, title: "Price", hint: "Which?" }] },
  ],
  requiredHelpers: { entry: "run", points: 2, helpers: { fare: "Who knows the price?" } },
});
`,
  "assignments/fares/scanner.ts": 'export { Scanner } from "gradekit/scanner";\n',
  [HANDOUT]: "# Fares\n\nChildren pay 35, and from 18 on it is 70.\n\n<!-- marks -->\n",
  [SOLUTION]: `import { Scanner } from "./scanner.js";

/** The price of a ticket. */
export function fare(age: number): number {
  if (age < 18) {
    return 35;
  }
  return 70;
}

export function run(): void {
  const age = Number(new Scanner().nextLine());
  console.log(\`Please pay \${fare(age)}.\`);
}
`,
  [PUBLIC]: `${SPEC_IMPORTS}
describe("fare", () => {
  test("should charge a child less", () => expect(student.fare(17)).toBe(35));
});
describe("run", () => {
  describe("price", () => {
    test("should show the price", async () => {
      const turn = (await converse(student.run, { input: ["40"] })).turn(1);
      turn.must(turn.showsNumber(70), "the price, 70");
    });
  });
});
`,
  [HIDDEN]: `${SPEC_IMPORTS}
describe("fare", () => {
  test("should charge an adult in full", () => {
    for (const age of [18, 19, 44, 65, 99, 101]) expect(student.fare(age)).toBe(70);
  });
});
`,
};

/** An edit is a file's new content, `[old, new]` for a piece of it, or `null` to leave the file out. */
export function faresWith(edits = {}) {
  const files = { ...FARES };
  for (const [path, edit] of Object.entries(edits)) {
    if (Array.isArray(edit) && !files[path].includes(edit[0])) throw new Error(`${path} has no ${edit[0]}`);
    if (edit === null) delete files[path];
    else files[path] = Array.isArray(edit) ? files[path].replace(edit[0], () => edit[1]) : edit;
  }
  return files;
}

/** The assignment, loaded from a course of its own whose starter is freshly cut. */
export async function loadFares(edits = {}) {
  const assignment = await loadAssignment("fares", { from: scratchFolder(faresWith(edits)) });
  writeFiles(assignment.course, starterFiles(assignment));
  return assignment;
}

export function solutionOf(source, graded = ["f"], provided = {}) {
  const files = Object.fromEntries(Object.entries(provided).map(([name, text]) => [name, { role: "provided", text }]));
  const exports = Object.fromEntries(graded.map((name) => [name, { file: "a.ts", parameters: [] }]));
  return openSolution(
    new Workspace(
      { solution: { main: "a.ts", files: { "a.ts": source } }, files, graded, exports, parts: [] },
      nodePlatform(),
    ),
  );
}

export function headlines({ flaws }) {
  return flaws.map(({ headline }) => headline);
}
