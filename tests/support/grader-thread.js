import { parentPort, workerData } from "node:worker_threads";
import { Grader } from "../../dist/engine/mark/grader.js";
import { planParts } from "../../dist/engine/mark/plan.js";
import { Specs } from "../../dist/engine/run/specs.js";

// The grader drives vitest's runner, whose state is global, so it cannot share a thread with the test that calls it.
const specs = new Specs(workerData);
const plan = JSON.stringify(planParts(workerData, specs.definition(), await specs.list()));
const grader = await Grader.create(workerData);
let queue = Promise.resolve();

parentPort.on("message", ({ submissions, options, port }) => {
  queue = queue.then(async () => {
    const results = [];
    for (const submission of submissions) results.push(await grader.grade(submission, options));
    port.postMessage({ results, plan });
  });
});
