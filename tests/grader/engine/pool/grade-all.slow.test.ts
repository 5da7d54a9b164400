import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { gradeAll } from "../../../../grader/engine/pool/grade-all.js";
import { GradingWorker } from "../../../../grader/engine/pool/worker.js";
import { append, body, edited, PLAIN, submissionOf } from "../../../support/submissions.js";

const WASTE = "for (let i = 0; i < 20000; i++) String.fromCharCode(i);";
const CLASS = [
  PLAIN,
  edited(PLAIN, ["let found = false;", `let found = false; ${WASTE}`]),
  edited(PLAIN, ['<= "z"', '< "z"']),
  edited(PLAIN, body("generateArrayOfGuesses", "const all = []; for (;;) all.unshift(0);")),
  edited(
    PLAIN,
    append("declare global { var shared: number; interface String { mine(): void } }\nglobalThis.shared = 1;"),
  ),
  edited(PLAIN, append("const either: 'b' | 'a' = shared + 'x'.mine();")),
  edited(PLAIN, ["`Lives: ", "Math.random(), Date.now(), `Lives: "], ["lives > 0 &&", "lives > 1 &&"]),
  `const deep = ${"[".repeat(200)}${"]".repeat(200)};`,
].map((source) => submissionOf(source));

let assignment = null;
let expected = null;
beforeAll(async () => {
  assignment = await loadAssignment("guess-the-word");
  expected = await gradeAll(assignment, CLASS, { workers: 1 });
});

test("a wasteful solution has full marks, and one submission past a limit stops no other", () => {
  expect(expected.slice(0, 2).map(({ score }) => score)).toEqual([100, 100]);
  expect(expected.filter(({ score }) => score === null)).toEqual([
    expect.objectContaining({ reason: expect.stringContaining("nested too deeply") }),
  ]);
});

test("the results are the same in another order, with more workers, and with every core kept busy", async () => {
  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ["-e", "for (const end = Date.now() + 12e4; Date.now() < end; );"]),
  );
  onTestFinished(() => spinners.map((spinner) => spinner.kill()));
  expect((await gradeAll(assignment, CLASS.toReversed(), { workers: 2 })).toReversed()).toEqual(expected);
});

test("the result is the same alone as beside a classmate who declares globals", async () => {
  expect(await gradeAll(assignment, [CLASS[5]])).toEqual([expected[5]]);
});

test("a worker that dies costs nobody a mark", async () => {
  const worker = new GradingWorker();
  const seen = [];
  const onResult = (_, index) => {
    seen.push(index);
    if (index === 1) worker.child.kill("SIGKILL");
  };
  expect(await gradeAll(assignment, CLASS, { workers: 1, started: [worker], onResult })).toEqual(expected);
  expect(seen).toEqual([...CLASS.keys()]);
});

test("a worker that stays silent gives not graded, never a lower mark", async () => {
  const [result] = await gradeAll(assignment, [CLASS[0]], { silenceSeconds: 0.001 });
  expect(result).toMatchObject({ score: null, reason: expect.stringContaining("gave no answer") });
});

test("where no worker can grade at all, the run ends with one error", async () => {
  const broken = { ...assignment, code: "process.exit(3)" };
  await expect(gradeAll(broken, CLASS.slice(0, 3), { workers: 2 })).rejects.toThrow(
    "The grader cannot run here: it ended with status 3",
  );
});
