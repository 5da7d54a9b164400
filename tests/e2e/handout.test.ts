import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { gradekit, KIT, OUTSIDE_CI } from "../support/cli.js";
import { installHandout } from "../support/installed-handout.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { edited } from "../support/submissions.js";

const root = realpathSync(mkdtempSync(join(tmpdir(), "gradekit-")));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

// A parent with a project of its own, whose packages must not be picked up.
writeFiles(root, {
  "package.json": '{ "type": "commonjs" }',
  "node_modules/ts-morph/index.js": "throw new Error('the wrong one');",
  "node_modules/@types/broken/index.d.ts": "not types",
});

const folderOf = (id) => join(root, "my course é", id);
const solutionOf = (id) => readFileSync(join(KIT, "solution", id, `${id}.ts`), "utf8");
const save = (id, source) => writeFiles(folderOf(id), { [`${id}.ts`]: source });
const npm = (id, args, options) =>
  execa("npm", args, { cwd: folderOf(id), reject: false, all: true, env: OUTSIDE_CI, ...options });

const HALF_DONE = {
  "guess-the-word": {
    edit: ["guess) {\n      display", "guess && guesses[position] === 1) {\n      display"],
    advice: "Which does your code look at first",
    game: { args: ["7"], input: "k\r\nu\r\nm\r\nq\r\na\r\nt\r\n", ending: "Congratulations" },
  },
  "phrase-puzzle": {
    edit: ["return key;", "return key.trim();"],
    advice: "What follows the last one?",
    game: { args: [], input: "Ho!\nh\no\n", ending: "It took you 2 guesses" },
  },
};

describe.for(Object.entries(HALF_DONE))("the handout of %s", ([id, { edit, advice, game }]) => {
  beforeAll(async () => {
    expect((await gradekit(["handout", id, "--out", folderOf(id)])).exitCode).toBe(0);
    expect((await npm(id, ["test"])).all).toContain("Run npm install first");
    await installHandout(folderOf(id));
  });

  test("installs without a link, which a network drive or a USB stick could not hold", () => {
    const entries = readdirSync(join(folderOf(id), "node_modules"), { recursive: true, withFileTypes: true });
    expect(entries.filter((entry) => entry.isSymbolicLink())).toEqual([]);
  });

  test("has a starter that type-checks, fails, and says briefly where to begin", async () => {
    const types = await execa("tsc", ["-p", folderOf(id)], { preferLocal: true, localDir: KIT, reject: false });
    expect(types.stdout).toBe("");
    const { stdout, exitCode } = await npm(id, ["test"]);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/1\. \w+ is not written yet/);
    expect(stdout.split("\n").length).toBeLessThan(25);
  });

  test("gives a half-done file the advice that gradekit grade gives", async () => {
    save(id, edited(solutionOf(id), edit));
    const [own, teachers] = await Promise.all([npm(id, ["test"]), gradekit(["grade", id, folderOf(id)])]);
    const firstProblem = (text) => /^1\. .*?Hint:.*?\?/ms.exec(text)[0];
    expect(own.exitCode).toBe(1);
    expect(own.stdout.replace(/\s+/g, " ")).toContain(advice);
    expect(firstProblem(own.stdout)).toBe(firstProblem(teachers.stdout));
  });

  test("passes the solution, says that hidden checks follow and what to hand in, and plays", async () => {
    save(id, solutionOf(id));
    const { stdout, exitCode } = await npm(id, ["test"]);
    expect(exitCode).toBe(0);
    expect(stdout).toContain("hidden checks. They try other");
    expect(stdout).toContain(`Hand in ${id}.ts`);
    expect((await npm(id, ["start", ...game.args], { input: game.input })).stdout).toContain(game.ending);
  });
});

describe("a student", () => {
  const id = "guess-the-word";
  const halfDone = () => edited(solutionOf(id), HALF_DONE[id].edit);

  /** Runs a command that does not end by itself, without npm, so that ending it ends all of it. */
  function background(args, options) {
    const running = execa(process.execPath, args, {
      cwd: folderOf(id),
      reject: false,
      all: true,
      env: OUTSIDE_CI,
      ...options,
    });
    let output = "";
    running.all.on("data", (text) => {
      output += text;
    });
    onTestFinished(async () => {
      running.kill();
      await running;
    });
    const shows = (pattern) => vi.waitUntil(() => pattern.exec(output), { timeout: 120_000 });
    return { shows, type: (line) => running.stdin.write(`${line}\n`) };
  }

  test("sees play blocked by a failing helper, and can check one function", async () => {
    save(id, halfDone());
    expect((await npm(id, ["test"])).stdout).toContain(
      "play and required-helpers are blocked, unmarked, until getWordToDisplay works.",
    );
    const one = await npm(id, ["test", "isvalidguess"]);
    expect(one).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("isValidGuess passes its checks") });
    expect((await npm(id, ["test", "play"])).stdout).toContain("1. getWordToDisplay should");
    expect((await npm(id, ["test", "nonsense"])).all).toContain("The parts are isValidGuess, ");
  });

  test("is told of a helper that play does not use", async () => {
    save(id, edited(solutionOf(id), ["!isValidGuess(guess)", "!/[a-z]/.test(guess)"]));
    expect(await npm(id, ["test"])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("play should use isValidGuess"),
    });
  });

  test("sees the lines that no check reached", async () => {
    save(
      id,
      edited(solutionOf(id), ["let isInWord = false;", 'let isInWord = false;\n  if (word === "")\n    return false;']),
    );
    expect((await npm(id, ["run", "lines"])).stdout).toMatch(
      /No check reached 1 line of yours:\s+guess-the-word.ts:\d+ +return false;/,
    );
  });

  test("can try a call, and sees a crash with their own lines alone", async () => {
    save(id, `${solutionOf(id)}console.log(isValidGuess("g"));\nisWordGuessed(undefined);\n`);
    const { stdout, stderr } = await npm(id, ["run", "try"]);
    expect(stdout).toMatch(/^true$/m);
    expect(stderr).toMatch(/TypeError.*\n {2}at guess-the-word.ts:\d+\n {2}at guess-the-word.ts:\d+\nnpm test may/);
  });

  test.for([
    [
      "runs out of memory",
      (source) => `${source}for (const all = []; ; ) all.push([all.length]);`,
      "Your program ran out of memory",
    ],
    [
      "lacks an export",
      (source) => source.replace("export function play", "function play"),
      "is there an export in front",
    ],
  ])("is told plainly when their program %s", async ([, change, message]) => {
    save(id, change(solutionOf(id)));
    expect((await npm(id, ["start"])).stderr).toContain(message);
  });

  test("can stop reading what an endless loop prints, and the program then ends", async () => {
    save(id, `${solutionOf(id)}for (let round = 0; ; round++) console.log("round", round);`);
    const running = npm(id, ["start", "--silent"], { buffer: { stdout: false }, all: false });
    running.stdout.once("data", () => running.stdout.destroy());
    expect(await running).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test("can run tests of their own with plain vitest, where the Scanner is found too", async () => {
    save(id, solutionOf(id));
    const spec = `import { isValidGuess } from "./${id}.js"; test("g", () => expect(isValidGuess("g")).toBe(true));`;
    writeFiles(folderOf(id), { "own.test.js": spec });
    const options = { cwd: folderOf(id), preferLocal: true, localDir: KIT, env: { NO_COLOR: "1" } };
    expect((await execa("vitest", ["run", "--globals"], options)).stdout).toContain("1 passed");
  });

  test("can follow a failed check line by line, and is told so", async () => {
    save(id, halfDone());
    expect((await npm(id, ["test"])).stdout).toMatch(/line by line: npm run trace$/);
    expect((await npm(id, ["run", "trace"])).stdout).toMatch(/\d+ \| +return .*\/\/ returns .*should return/s);
    expect((await npm(id, ["run", "trace", "play"])).stdout).toContain("play is blocked by getWordToDisplay");
  });

  test("can watch for changes", async () => {
    save(id, halfDone());
    const { shows } = background([".gradekit/main.js", "watch"]);
    await shows(/4 of 7 parts pass.*Watching/s);
    save(id, solutionOf(id));
    expect(await shows(/7 of 7 parts pass/)).toBeTruthy();
  });

  test("can stop in a debugger at their own line, and look at a variable", async () => {
    save(id, edited(solutionOf(id), ["  let lives", "  debugger;\n  let lives"]));
    const line = solutionOf(id).split("  let lives")[0].split("\n").length;
    const program = background(["--inspect-port=0", ".gradekit/main.js", "debug", "7"]);
    const [, address] = await program.shows(/ws:\/\/(127\.0\.0\.1:\d+)/);
    const client = background(["inspect", address]);
    await client.shows(new RegExp(`break in .*guess-the-word.ts:${line}\\b`, "i"));
    client.type("exec word");
    expect(await client.shows(/'kumquat'/)).toBeTruthy();
  });
});

test("a folder that holds someone's work is left alone", async () => {
  const folder = scratchFolder({ "guess-the-word.ts": "mine" });
  const { stderr, exitCode } = await gradekit(["handout", "guess-the-word", "--out", folder]);
  expect({ stderr, exitCode }).toEqual({ stderr: expect.stringContaining("may be someone's work"), exitCode: 2 });
  expect(readdirSync(folder)).toEqual(["guess-the-word.ts"]);
  expect(readFileSync(join(folder, "guess-the-word.ts"), "utf8")).toBe("mine");
});
