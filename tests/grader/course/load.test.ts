import { beforeAll, describe, expect, test } from "vitest";
import { loadAssignment } from "../../../grader/engine/load-assignment.js";
import { refusalsOf } from "../../support/refusals.js";
import { scratchFolder } from "../../support/scratch.js";
import { DEFINITION, FARES, faresWith, HIDDEN, PUBLIC, SOLUTION } from "../../support/verify-course.js";

const SCANNER = "assignments/fares/scanner.ts";
const edit = (file, old, replacement) => [file, { [file]: [old, replacement] }];
const definition = (old, replacement) => edit(DEFINITION, old, replacement);
const spec = (old, replacement) => edit(PUBLIC, old, replacement);
const stray = (file) => [file, { [file]: FARES[HIDDEN] }];
const OPENING = 'describe("fare", () => {';

/** Each is `[the file to be named, the edits, the remedy]`. */
const MISTAKES = {
  "a misspelled field": [...definition("hiddenChecksTry", "hiddenTry"), 'Unrecognized key: "hiddenTry"'],
  "no title": [...definition('title: "Fares",', ""), "title: missing: add a string"],
  "an approach without a cost": [
    ...definition('id: "fare",', 'id: "fare", approach: [{ noLoops: true }],'),
    "parts[0].approach[0].cost: missing",
  ],
  "an approach without a demand": [...definition('id: "fare",', 'id: "fare", approach: { cost: 1 },'), "add a demand"],
  "an approach that the solution breaks": [
    ...definition('id: "fare",', 'id: "fare", approach: { cost: 1, mustRecurse: true },'),
    "should be recursive",
  ],
  "a starter of no file": ["starter/fare.ts", { "assignments/fares/starter/fare.ts": "" }, "Students write fares.ts"],
  "a region that is never closed": [
    ...edit(SOLUTION, "  return 70;", "// BEGIN SOLUTION\nreturn 70;"),
    "Add // END SOLUTION",
  ],
  "a starter with nothing left to do": [
    "tests/fares",
    { "assignments/fares/starter/fares.ts": FARES[SOLUTION] },
    "passes every test of fare",
  ],
  "a script that is no part": ["fares.ts", { [PUBLIC]: ["student.run,", '"fares.ts",'] }, "script: true"],
  "points as text": [...definition("points: 4", 'points: "4"'), "parts[0].points: Invalid input: expected number"],
  "points in thirds": [...definition("points: 4", "points: 10 / 3"), "use at most two decimals"],
  "an empty hint": [...definition("Who is a child?", " "), "parts[0].hint: write something here"],
  "no default export": [...definition("export default", "export const fares ="), "export default defineAssignment("],
  "a missing comma": [...definition('"Fares",', '"Fares"'), ':4: Expected "}"'],
  "a helper that is no part": [...definition("{ fare:", "{ price:"), 'add a part with the id "price"'],
  "a program that is not provided": [...definition("title:", 'program: "main.ts", title:'), 'add "main.ts" to'],
  "a provided file left off the list": [...definition('"scanner.ts"', ""), 'list it under "provided"'],
  "a provided file that is not there": [SCANNER, { [SCANNER]: null }, 'Add it, or take it out of "provided"'],
  "a provided file that does not parse": [SCANNER, { [SCANNER]: "export {{" }, "Fix that line"],
  "the definition as a provided file": [...definition('.ts"]', '.ts", "assignment.ts"]'), "cannot be provided"],
  "a part that is not exported": [...edit(SOLUTION, "export function fare", "function fare"), '"export function fare"'],
  "a solution that does not parse": [...edit(SOLUTION, "return 70;", "return 70 +;"), "Fix that line"],
  "a solution that fails a test": [...edit(SOLUTION, "< 18", "<= 18"), 'fails "fare should charge an adult in full"'],
  "no specs": ["tests/fares", { [PUBLIC]: null, [HIDDEN]: null }, "Add public.spec.ts"],
  "a spec named .test.ts": [...stray("tests/fares/hidden.test.ts"), "ends in .spec.ts"],
  "a spec in a subfolder": [...stray("tests/fares/more/edge.spec.ts"), "lies in tests/fares itself"],
  "a spec that imports the starter": [...spec("../solution/", "../starter/"), `from ${SOLUTION} or`],
  "a spec that imports a spec": [...spec(OPENING, `import "./hidden.spec.js";${OPENING}`), "a file of its own"],
  "a spec for another runner": [...spec('"vitest"', '"node:test"'), 'from "vitest"'],
  "a spec that relies on globals": [...spec("describe, ", ""), 'Import it from "vitest"'],
  "a misspelled describe": [...spec('"fare"', '"fares"'), 'Did you mean describe("fare")?'],
  "a test outside the rules": [...spec('describe("price"', 'describe("cost"'), "Put it in a describe named price"],
  "a wrong expected value": [...spec("toBe(35)", "toBe(36)"), "expected 35 to be 36"],
  "a misspelled function": [...spec("student.fare(", "student.fair("), "student.fair is not a function"],
  "inputs by chance": [...spec("fare(17)", "fare(Math.random())"), "use seededRandom"],
  "numbers as input": [...spec('["40"]', "[40]"), "a string for each line"],
  "a wrapper given to converse": [...spec("student.run,", "() => student.run(),"), "the student's function itself"],
  "a question that is never asked": [...spec("showsNumber(70)", "showsNumber"), "give must a condition"],
  "one turn for a list": [...spec("showsNumber(70)", "saysMoreThan(turn)"), "a list of turns"],
};

describe("an author's mistake names the file and the remedy, and nobody is graded", () => {
  let told = [];
  beforeAll(async () => {
    told = await refusalsOf([...Object.values(MISTAKES).map(([, edits]) => edits), {}]);
  });

  test.for(Object.keys(MISTAKES))("%s", (title) => {
    const [file, , remedy] = MISTAKES[title];
    const message = told[Object.keys(MISTAKES).indexOf(title)];
    expect(message).toContain(file);
    expect(message).toContain(remedy);
    expect(message).not.toContain("\n");
  });

  test("without one, the same course grades", () => expect(told.at(-1)).toBe("graded: 10"));
});

describe("loadAssignment", () => {
  const load = (edits, options) => loadAssignment("fares", { from: scratchFolder(faresWith(edits)), ...options });

  test("suggests the id that was meant", async () => {
    const from = scratchFolder(FARES);
    await expect(loadAssignment("faress", { from })).rejects.toThrow("Did you mean fares?");
  });

  test("has a version that follows what decides a mark, and not the folder or the handout", async () => {
    const { version } = await load({});
    expect((await load({ "assignments/fares/handout.md": "# Other words" })).version).toBe(version);
    expect((await load({ [HIDDEN]: ["99", "98"] })).version).not.toBe(version);
    expect((await load({ [DEFINITION]: ["points: 4", "points: 5"] })).version).not.toBe(version);
  });

  test("leaves hidden specs out when asked, and never compiles the solution in", async () => {
    const [all, some] = [await load({}), await load({}, { publicOnly: true })];
    expect(all.code).toContain("charge an adult");
    expect(some.code).not.toContain("charge an adult");
    expect(all.code).not.toContain("Please pay");
  });
});
