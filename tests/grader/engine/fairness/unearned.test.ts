import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { failuresOf, loadTask, scoresOf, toldOf } from "../../../support/own-course.js";
import { body, edited, grade, PLAIN, prepend } from "../../../support/submissions.js";

const read = (path) => readFileSync(path, "utf8");
const PUZZLE = read("solution/phrase-puzzle/phrase-puzzle.ts");
const solvedBy = (code, top = "") => edited(PUZZLE, body("isSolved", code), prepend(top));
const DIFFERS = 'key !== puzzle.join("")';

describe("what is kept from one call to the next", () => {
  test.for([
    ["open", solvedBy(`if (${DIFFERS}) open = true; return !open;`, "let open = false;")],
    ["wrong", solvedBy(`if (${DIFFERS}) wrong.push(key); return wrong.length === 0;`, "const wrong: string[] = [];")],
    ["isSolved.open", solvedBy(`if (${DIFFERS}) isSolved.open = true; return !isSolved.open;`)],
  ])("costs half of its part, and %s is named", async ([name, source]) => {
    const result = await grade(source, "phrase-puzzle");
    const [{ explanation, calls }] = failuresOf(result);
    expect([scoresOf(result), calls.length]).toEqual([[25, 25, 12.5, 25], 2]);
    expect(explanation).toContain(`${name} lives outside`);
  });

  test("costs the game that calls it nothing", async () => {
    const source = edited(
      PLAIN,
      body("isWordGuessed", "if (guesses.includes(0)) open = true; return !open;"),
      prepend("let open = false;"),
    );
    const result = await grade(source);
    expect([result.score, toldOf(result)]).toEqual([95, "isWordGuessed depends on earlier calls:1"]);
  });

  test("costs nothing where no answer depends on it", async () => {
    const source = solvedBy(
      `calls++; seen.set(key, !(${DIFFERS})); return seen.get(key);`,
      "let calls = 0; const seen = new Map();",
    );
    expect((await grade(source, "phrase-puzzle")).score).toBe(100);
  });

  test("is left alone where the solution remembers too", async () => {
    const task = await loadTask({
      fields: 'parts: [{ id: "next", points: 10 }]',
      solution: "let last = 0; export function next(): number { return ++last; }",
      spec: 'test("should count", () => expect([student.next(), student.next()]).toEqual([1, 2]));',
    });
    expect((await grade("const given = []; export const next = () => given.push(0);", task)).score).toBe(10);
  });
});

describe("nothing for nothing:", () => {
  test.for([
    ["never true, and nothing at the end", `if (${DIFFERS}) return false;`],
    ["never true, and it writes into the puzzle", "puzzle.splice(0, 1, key); return false;"],
    ["chance", "return Math.random() < 0.5;"],
  ])("%s", async ([, code]) => {
    expect(scoresOf(await grade(solvedBy(code), "phrase-puzzle"))).toEqual([25, 25, 0, 25]);
  });

  test("empty methods, beside a check that a field is read-only", async () => {
    const task = await loadTask({
      fields: 'parts: [{ id: "Jar", points: 30 }]',
      solution:
        "export class Jar { #n = 0; put(k: number): void { this.#n += k; } get count(): number { return this.#n; } }",
      spec: `test("should start empty", () => expect(new student.Jar().count).toBe(0));
        test("should fill", () => { const jar = new student.Jar(); jar.put(4); expect(jar.count).toBe(4); });
        test("should be read-only", () => expect(() => { new student.Jar().count = 9; }).toThrow());`,
    });
    expect((await grade("export class Jar { put(k) {} get count() { return 0; } }", task)).score).toBe(0);
  });

  test("amounts with the wrong sign", async () => {
    const source = edited(read("solution/tip-split/tip-split.ts"), ["tip.toFixed", "(-tip).toFixed"]);
    expect(scoresOf(await grade(source, "tip-split"))).toEqual([50, 25]);
  });

  test("a recursion whose answer is thrown away", async () => {
    const show = "const dive = (k) => k > 0 && dive(k - 1); dive(text.length);";
    const source = edited(
      read("solution/recursion/recursion.ts"),
      body("reverse", `${show} return [...text].map((_, at, all) => all.at(-1 - at)).join("");`),
    );
    const result = await grade(source, "recursion");
    expect([scoresOf(result), failuresOf(result)[0].explanation]).toEqual([
      [30, 7.5, 40],
      expect.stringContaining("the same without"),
    ]);
  });
});

describe("a student's tests", () => {
  const CODE = read("solution/bug-hunt/bug-hunt.ts");
  const withTests = (tests) =>
    grade(`${CODE}\n// file: bug-hunt.test.ts\nimport { expect, test } from "vitest";\n${tests}`, "bug-hunt");
  const IMPORT = 'import { daysInMonth, isLeapYear } from "./bug-hunt.js";';
  const EVERY =
    "for (const year of [1900, 2000, 2023, 2024]) for (let month = 1; month < 13; month++) for (const days of [28, 29, 30, 31])";

  test.for([
    'test("x", () => expect(daysInMonth(year, month)).toBe(days));',
    '{ const answer = daysInMonth(year, month); test("x", () => expect(answer).toBe(days)); }',
  ])("earn nothing for every possible answer: %s", async (tests) => {
    const result = await withTests(`${IMPORT} ${EVERY} ${tests}`);
    expect(scoresOf(result)).toEqual([25, 25, 0]);
    expect(result.notes.map(({ message }) => message).join()).toContain("Keep one answer for each call");
  });

  test("keep their marks beside a loop that was left behind with a wrong table", async () => {
    const model = read("solution/bug-hunt/bug-hunt.test.ts").replace(/^import .*/gm, "");
    const result = await withTests(
      `${IMPORT} ${model}\nfor (let month = 1; month < 13; month++) test("x", () => expect(daysInMonth(2023, month)).toBe(month));`,
    );
    expect(result.score).toBe(100);
  });

  test("are told if they test a copy", async () => {
    const result = await withTests(
      `${CODE.replaceAll("export ", "")} test("x", () => expect(isLeapYear(2000)).toBe(true));`,
    );
    expect(toldOf(result)).toBe("The tests in bug-hunt.test.ts never call the assignment's code");
  });

  test("are left pending if one is too thorough for the sandbox", async () => {
    const result = await withTests(
      `${IMPORT} test("x", () => { for (let year = 1600; year < 1e9; year += 400) expect(isLeapYear(year)).toBe(true); });`,
    );
    expect([result.score, result.parts[2].unsettled]).toEqual([null, expect.stringContaining("limit on steps")]);
  });

  test("are left pending if they need what the checks lack", async () => {
    const result = await withTests(
      `${IMPORT} test("x", () => { vi.useFakeTimers(); expect(isLeapYear(2000)).toBe(true); });`,
    );
    expect([result.score, result.parts[2].unsettled]).toEqual([null, expect.stringContaining("vi.useFakeTimers")]);
  });
});

describe("a slip", () => {
  test("in the untouched starter is not fixed into other logic", async () => {
    const source = edited(read("starter/bug-hunt/bug-hunt.ts"), ["year % 100 !== 0;", "year % 100 !== 0);"]);
    expect((await grade(source, "bug-hunt")).score).toBe(0);
  });

  test("that may be a missing ( is fixed so, where that makes the code right", async () => {
    const source = edited(read("starter/bug-hunt/bug-hunt.ts"), [
      "year % 4 === 0 && year % 100 !== 0;",
      "year % 4 === 0 && year % 100 !== 0 || year % 400 === 0);",
    ]);
    expect(scoresOf(await grade(source, "bug-hunt"))[0]).toBe(18.75);
  });

  test("of a comment that runs on to the next one costs a quarter of the function between", async () => {
    const source = edited(PUZZLE, [/\/\*\*(?:(?!\/\*\*)[\s\S])*?\*\/(?=\s*export function isSolved)/, "/* My note"]);
    expect(scoresOf(await grade(source, "phrase-puzzle"))).toEqual([25, 25, 18.75, 25]);
  });

  const [BASE, SUB] = ["playlist", "limited-playlist"].map((name) => read(`solution/playlist/${name}.ts`));
  const playlistWith = (field) =>
    grade(
      `${BASE.replace(/(export class Playlist.*\n)/, `$1${field}\n`)}\n// file: limited-playlist.ts\n${SUB}`,
      "playlist",
    );

  test.for(["constructor() { this.other []; }", "constructor() { this.other: []; }"])(
    "in %s costs a quarter of the class",
    async (line) => {
      expect(scoresOf(await playlistWith(`  ${line}`))).toEqual([45, 40]);
    },
  );

  test.for([": Track[] []", " []"])("of a missing = in a field%s costs a quarter too", async (rest) => {
    const source = `${edited(BASE, [": Track[] = []", rest])}\n// file: limited-playlist.ts\n${SUB}`;
    expect(scoresOf(await grade(source, "playlist"))).toEqual([45, 40]);
  });

  test("that cannot be fixed, in a field, costs only what needs that field", async () => {
    expect(scoresOf(await playlistWith("  private other = ? ? : @;"))).toEqual([60, 40]);
  });
});

test("a wrong function that prints the game's error message costs only its own part", async () => {
  const source = edited(
    PLAIN,
    body(
      "isValidGuess",
      'if (guess > "a" && guess <= "z") return true; console.log("That is no small letter."); return false;',
    ),
    ['console.log("Not allowed.");', ""],
  );
  const { parts } = await grade(source);
  expect(parts.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id)).toEqual(["isValidGuess"]);
});

test("a handout, which has no solution, is told which parts to call again", async () => {
  const assignment = await loadAssignment("phrase-puzzle");
  const { forgetting } = await grade(PUZZLE, assignment, { findSteps: true });
  const source = solvedBy(`if (${DIFFERS}) open = true; return !open;`, "let open = false;");
  expect(toldOf(await grade(source, { ...assignment, solution: undefined, forgetting }))).toBe(
    "isSolved depends on earlier calls:1",
  );
});
