import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { gradeAll } from "../../../../grader/engine/pool/grade-all.js";
import { builtFile } from "../../../../grader/support/kit.js";

test("a worker ends by itself if its parent goes while it is still starting", async () => {
  const worker = fork(builtFile("runtime/worker-main.cjs"), ["class"], { execArgv: [], stdio: "ignore" });
  onTestFinished(() => void worker.kill("SIGKILL"));
  worker.disconnect();
  const [status, signal] = await once(worker, "exit", { signal: AbortSignal.timeout(60_000) });
  expect(signal ?? status).toBe(process.platform === "win32" ? 1 : "SIGKILL");
});

test("a worker that is kept grades again, and one that was lost meanwhile is replaced", async () => {
  const assignment = await loadAssignment("recursion");
  const kept = [];
  onTestFinished(() => kept.map((worker) => worker.stop()));
  const grade = async () => (await gradeAll(assignment, [assignment.solution], { kept }))[0].score;
  expect(await grade()).toBe(assignment.maxScore);
  const [first] = kept;
  expect(await grade()).toBe(assignment.maxScore);
  expect(kept.map((worker) => worker === first)).toEqual([true]);
  first.stop();
  expect(await grade()).toBe(assignment.maxScore);
  expect(kept.map((worker) => worker === first)).toEqual([false]);
});
