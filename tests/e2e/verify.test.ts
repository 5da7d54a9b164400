import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { gradekit, KIT } from "../support/cli.js";
import { SYSTEMS, totalsCourse } from "../support/javascript-course.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import {
  ACCEPTED,
  DEFINITION,
  FARES,
  faresWith,
  HANDOUT,
  HIDDEN,
  loadFares,
  PUBLIC,
  SOLUTION,
} from "../support/verify-course.js";

const oneLine = (text) => text.replace(/\s+/g, " ");

test("a built-in assignment of an installed kit is fit, with what it accepts, and nothing is written", async () => {
  const course = scratchFolder();
  const kit = join(course, "node_modules", "gradekit");
  for (const path of ["bin", "dist", "templates", "package.json", "LICENSE"])
    cpSync(join(KIT, path), join(kit, path), { recursive: true });
  const accepted = [
    { in: "fare", code: "age<18", becomes: "age<=18", reason: "The handout leaves 18 open." },
    { in: "fare", code: "age < 18", becomes: "age < 19", reason: "So it does here." },
    { in: "run", code: `\`Please pay \${fare(age)}.\``, becomes: "other words", reason: "The handout dictates them." },
  ];
  const edits = { [HIDDEN]: ["[18, ", "["], [PUBLIC]: ["showsNumber(70)", 'showsText("pay 70")'] };
  writeFiles(kit, faresWith({ ...edits, [ACCEPTED]: JSON.stringify(accepted) }));
  const link = join(kit, "node_modules");
  const listing = (folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? [entry.name, ...listing(join(folder, entry.name))] : entry.name,
    );
  symlinkSync(join(KIT, "node_modules"), link, "junction");
  const run = (...args) =>
    execa(process.execPath, [join(kit, "bin/gradekit.js"), ...args], { cwd: course, reject: false });
  await run("starter", "fares");
  const before = listing(course);

  const { stdout, stderr, exitCode } = await run("verify", "fares");
  expect(stderr).toBe("");
  expect(stdout).toContain("fares: fit to hand out");
  expect(stdout).toContain("ok   11 planted faults lose marks (2 more accepted)");
  expect(stdout).toContain("loses nothing (1 more accepted)");
  expect(exitCode).toBe(0);
  expect(listing(course)).toEqual(before);
});

test("each weakness of a course is named, with its place", async () => {
  const stale = [
    { in: "fare", code: "age < 21", becomes: "age <= 21", reason: "Gone." },
    { in: "fare", code: "return 35;", becomes: "nothing", reason: "Caught by now." },
  ];
  const { course } = await loadFares({
    [DEFINITION]: ["rules: [", 'rules: [{ id: "change", share: 1, title: "Change", hint: "How much?" }, '],
    [ACCEPTED]: JSON.stringify(stale),
    [SOLUTION]: `import { Scanner } from "./scanner.js";
const ADULT = 18;
let calls: string = 0;
export const YOUNGEST_ADULT: number = ADULT;
export function fare(age: number): number {
  if (age < 18) return 35;
  return 70;
}
export function run(): void {
  const age = new Scanner().nextLine();
  for (let step = 0; step < 1; step++) calls++;
  if (calls > 1) return;
  console.log("Please pay", age === "" ? "nothing" : fare(Number(age)));
}
`,
    [PUBLIC]: `${FARES[PUBLIC].replace('["40"]', '[""]').replace("showsNumber(70)", 'showsText("pay")')}`,
    [HIDDEN]: `${FARES[PUBLIC].replace('["40"]', '["9"]').replace("showsNumber(70)", "showsNumber(35)").replace("fare(17)", "fare(process.hrtime()[1] / 1e9)")}
describe("run", () => describe("price", () => {
  test("should be asked again", async () => {
    const turn = (await converse(student.run, { input: ["9"] })).turn(1);
    turn.must(turn.showsNumber(35), "35");
  });
}));`,
  });
  const { stdout, exitCode } = await gradekit(["verify", "--all"], { cwd: course });
  for (const said of [
    "fares: not fit to hand out yet",
    "The solution has a type error solution/fares/fares.ts:3",
    "starter/fares/fares.ts:2 This line crashed",
    "With the public checks alone, the solution is told: run should use fare",
    'The rule "change" of run has no test',
    "fare earns 4 points while it takes no notice of what it is given tests/fares return 35;",
    "went differently for the same code in a second run",
    '"run should be asked again" passes in the sandbox, and fails under plain vitest',
    "No test reaches this line solution/fares/fares.ts:7 return 70;",
    "A message in run loses marks when it is put in other words solution/fares/fares.ts:13",
    "solution/fares/fares.ts:6 - if (age < 18) return 35; + if (age <= 18) return 35;",
    '{ "in": "fare", "code": "age < 18", "becomes": "age <= 18", "reason": "" }',
    "Entry 1 is stale: the solution has no such code",
    "Entry 2 is stale: the specs now deal with it",
  ])
    expect.soft(oneLine(stdout)).toContain(said);
  expect(exitCode).toBe(1);
});

/** As an exercise comes from a public course: public tests only, two for a function, no hints, and a text of its own. */
const ORDINARY = {
  [DEFINITION]: `export default { title: "Fares", parts: [{ id: "fare", points: 60 }, { id: "label", points: 40 }] };`,
  [HANDOUT]: "# Fares\n\nWrite fare and label.\n",
  "assignments/fares/scanner.ts": null,
  [HIDDEN]: null,
  [SOLUTION]: `export const rounded = (price: number): number => Math.round(price + 0.25);
export function fare(age: number): number {
  if (age < 0) throw new Error("Not born yet");
  return rounded(age < 18 ? 35 : 70);
}
export function label(ticket: Ticket) { return ticket.name.toUpperCase(); }
export function spare(age: number): number { return age > 1 ? age - 1 : 2; }
`,
  [PUBLIC]: `import { describe, expect, test } from "vitest";
import { fare, label } from "../../solution/fares/fares.js";
describe("fare", () => {
  test("child", () => expect(fare(5)).toBe(35));
  test("adult", () => expect(fare(40)).toBe(70));
});
describe("label", () => test("capitals", () => expect(label({ name: "day" })).toBe("DAY")));
`,
};

test("an ordinary exercise is fit, with advice on its graded code alone", async () => {
  const ungraded = [
    { in: "spare", code: "return age > 1 ? age - 1 : 2;", becomes: "nothing", reason: "Nobody is asked for it." },
  ];
  const cwd = scratchFolder(faresWith({ ...ORDINARY, [ACCEPTED]: JSON.stringify(ungraded) }));
  const { stdout, exitCode } = await gradekit(["verify", "fares", "--all"], { cwd });
  expect(stdout).toContain("fares: fit to hand out\n");
  expect(stdout).toContain("A fault in fare loses no marks");
  expect(stdout).toContain("expect(fare(18)).toBe(70);");
  expect(stdout).toContain("Cannot find name 'Ticket'");
  expect(stdout).not.toMatch(/spare|fault in rounded|is stale:|chance|clock/);
  expect(exitCode).toBe(0);
  expect((await gradekit(["verify", "fares", "--strict"], { cwd })).exitCode).toBe(1);
});

test.for(Object.entries(SYSTEMS))("a course in %s is checked as one in TypeScript is", async ([, system]) => {
  const solution = system.solution.replace("n * 2;", "n > 50 ? 100 : n * 2;");
  const { stdout, exitCode } = await gradekit(["verify", "--all"], {
    cwd: scratchFolder(totalsCourse({ ...system, solution })),
  });
  for (const said of [
    "ok Plain vitest and the sandbox agree on 4 tests",
    "ok The solution and the starter load with 0 warnings",
    "expect(double(51)).toBe(100);",
    "No test takes this branch solution/task/task.js:4",
  ])
    expect.soft(oneLine(stdout)).toContain(said);
  expect(exitCode).toBe(0);
});

test("a function that no test checks, and a solution in the starter's folder, make it unfit", async () => {
  const cwd = scratchFolder(
    faresWith({
      ...ORDINARY,
      [PUBLIC]: ORDINARY[PUBLIC].replace('expect(label({ name: "day" })).toBe("DAY")', 'void label({ name: "day" })'),
      "starter/fares/fares.ts": ORDINARY[SOLUTION],
    }),
  );
  const { stdout, exitCode } = await gradekit(["verify", "fares"], { cwd });
  expect(stdout).toContain("1. No test checks what label does");
  expect(stdout).toContain("2. The code in the starter's folder earns 60 of 60 in fare");
  expect(exitCode).toBe(1);
});

test("a fault in an assignment's own files makes it unfit, and the next one is still checked", async () => {
  const noHint = faresWith({ [DEFINITION]: ['"Who is a child?"', '" "'] });
  const renamed = Object.entries(noHint).map((file) => file.map((text) => text.replaceAll("fares", "tolls")));
  const cwd = scratchFolder({
    ...faresWith({ [SOLUTION]: ["return 70", "return 71"] }),
    ...Object.fromEntries(renamed),
  });
  const { stdout, exitCode } = await gradekit(["verify"], { cwd });
  expect(oneLine(stdout)).toContain(`${HIDDEN}: the solution fails "fare should charge an adult in full"`);
  expect(oneLine(stdout)).toContain("assignments/tolls/assignment.ts needs fixing. parts[0].hint");
  expect(stdout).toContain("Fit to hand out: 0 of 2. Not yet: fares, tolls.");
  expect(exitCode).toBe(1);
});

test.for([
  [["faers"], FARES, 'There is no assignment "faers"'],
  [[], {}, "There is no course here"],
])("it cannot check %j", async ([args, files, message]) => {
  const { stdout, stderr, exitCode } = await gradekit(["verify", ...args], { cwd: scratchFolder(files) });
  expect(stderr).toContain(message);
  expect([stdout, exitCode]).toEqual(["", 2]);
});
