import { expect, test, vi } from "vitest";
import { answer } from "../../../../grader/engine/pool/answer.js";
import { CPU_LIMIT_SECONDS } from "../../../../grader/engine/sandbox/meter.js";

const clock = vi.hoisted(() => ({ seconds: 0 }));

vi.mock("../../../../grader/engine/pool/node-platform.js", () => ({
  cpuSeconds: () => clock.seconds,
  nodePlatform: () => ({}),
}));

// The assignment and the submission say what making the grader and grading are to do.
vi.mock("../../../../grader/engine/grader.js", () => {
  async function grade({ seconds = 0, typeWork = () => {}, score = 1 }, _options, limit) {
    clock.seconds += seconds;
    try {
      limit(typeWork);
    } catch {}
    return { score, parts: [] };
  }
  async function create({ seconds = 0 }) {
    clock.seconds += seconds;
    return { grade };
  }
  return { Grader: { create } };
});

const TOO_LONG = { seconds: CPU_LIMIT_SECONDS + 1 };
const overflow = () => 1 + overflow();

async function isRepeatable(message) {
  return (await answer({ submission: {}, options: {}, ...message }, (work) => work())).isRepeatable;
}

test.for([
  ["is not graded", { submission: { score: null } }],
  ["took long enough for CPU time to have stopped it", { submission: TOO_LONG }],
  ["has lost a worker to its types", { options: { typeOverruns: 1 } }],
  ["has types that overflow the stack", { submission: { typeWork: overflow } }],
])("the result is not repeatable of work that %s, and the next one is", async ([, message]) => {
  expect([await isRepeatable({ assignment: {}, ...message }), await isRepeatable({})]).toEqual([false, true]);
});

test("no result is repeatable if CPU time may have stopped code while the grader was made", async () => {
  expect([await isRepeatable({ assignment: TOO_LONG }), await isRepeatable({})]).toEqual([false, false]);
});
