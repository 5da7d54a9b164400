import { parentPort, workerData } from "node:worker_threads";
import { Grader } from "../../dist/engine/grader.js";
import { loadAssignment } from "../../dist/engine/load-assignment.js";
import { nodePlatform } from "../../dist/engine/pool/node-platform.js";
import { UserError } from "../../dist/support/user-error.js";

async function outcomeIn(course) {
  try {
    const assignment = await loadAssignment(workerData.id, { from: course });
    const grader = await Grader.create(assignment, nodePlatform());
    return `graded: ${(await grader.grade(assignment.solution, { skipTypes: true })).score}`;
  } catch (error) {
    return error instanceof UserError ? error.message : `crashed: ${error.stack}`;
  }
}

const outcomes = [];
for (const course of workerData.courses) outcomes.push(await outcomeIn(course));
parentPort.postMessage(outcomes);
