import { parentPort } from "node:worker_threads";
import { Grader } from "../../dist/engine/grader.js";
import { planParts } from "../../dist/engine/mark/plan.js";
import { nodePlatform } from "../../dist/engine/pool/node-platform.js";
import { Specs } from "../../dist/engine/run/specs.js";

// The grader drives vitest's runner, whose state is global, so it cannot share a thread with the test that calls it.

/** Each holds an engine's memory, so only those that were used last are kept. */
const MOST_GRADERS = 12;
const platform = nodePlatform();
const graders = new Map();

async function prepare(assignment) {
  const specs = new Specs(assignment, platform);
  const plan = JSON.stringify(planParts(assignment, specs.definition(), await specs.list()));
  return { plan, grader: await Grader.create(assignment, platform) };
}

async function answer({ key, assignment, submissions, options }) {
  const prepared = graders.get(key) ?? (await prepare(assignment));
  graders.delete(key);
  graders.set(key, prepared);
  if (graders.size > MOST_GRADERS) graders.delete(graders.keys().next().value);
  const results = [];
  for (const submission of submissions) results.push(await prepared.grader.grade(submission, options));
  return { results, plan: prepared.plan };
}

let queue = Promise.resolve();
parentPort.on("message", ({ port, ...request }) => {
  queue = queue.then(async () => port.postMessage(await answer(request).catch((error) => ({ error }))));
});
