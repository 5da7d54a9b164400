// A graded class for the tests of marking by hand. The assignment and every name are invented.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { joinMarking } from "../../grader/class/marking/join.js";
import { decide, openClass } from "../../grader/class/reopen.js";
import { writeOutputs } from "../../grader/class/write-outputs.js";
import { hashOf } from "../../grader/model/submission.js";
import { ReviewSession } from "../../grader/review/session.js";
import { BIN } from "./cli.js";
import { classOf, KNOWN_MISTAKE, SOURCE, student, ungraded } from "./report-class.js";
import { scratchFolder } from "./scratch.js";

export const POLICY = `byHand:
  style:
    points: 10
    rubric:
      clear: { points: 0, text: Clear }
      names: { points: -3, text: Unclear names }
      twice: { points: -2, text: Written twice }
`;

export function workOf({ id, name, late, doubts, flags, ...result }, source = SOURCE) {
  const submission = result.score === null ? undefined : { main: "echo.ts", files: { "echo.ts": source } };
  return {
    student: { id, name, late, flags },
    submission,
    result: { ...result, hash: submission && hashOf(submission) },
  };
}

/** Ann is right, Bob and Cy make one mistake on lines 2 and 4, and Dee handed in no code. */
export const WORK = [
  workOf(student("ann", { name: "Ann Ash" })),
  workOf(student("bob", { name: "Bob Birch", shout: KNOWN_MISTAKE })),
  workOf(
    student("cy", { name: "Cy Cedar", shout: { ...KNOWN_MISTAKE, location: { file: "echo.ts", line: 4 } } }),
    `// Mine\n\n${SOURCE}`,
  ),
  workOf(ungraded("dee", { name: "Dee Dogwood" })),
];

/** Writes the outputs as a batch that had graded this work would. */
export async function regrade(folder, work, assignment = "echo") {
  const { title, assignmentVersion, maxScore, parts, platform } = classOf([]);
  const outline = { assignment, title, assignmentVersion, maxScore, parts };
  await writeOutputs(folder, decide(folder, { outline, platform, warnings: [], work }));
  return folder;
}

export function classFolder(files = { "policy.yaml": POLICY }, work = WORK) {
  return regrade(scratchFolder(files), work);
}

export function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export function joinInto(folder, ...copies) {
  return joinMarking(folder, decide(folder, openClass(folder)), copies);
}

export function scoresIn(folder) {
  const { submissions } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  return Object.fromEntries(submissions.map(({ id, score }) => [id, score]));
}

/** A marker at a session, without a browser. The outputs are left alone. */
export function markerAt(folder, marker = "Noor", options = {}) {
  const session = new ReviewSession(folder, options);
  session.outputs.follow = () => {};
  session.outputs.catchUp = async () => {};
  const see = (student) => session.view({ student, marker });
  const act = (student, intent) => session.act(marker, { student, hash: see(student).student?.hash, ...intent });
  return {
    session,
    see,
    act,
    of: (student) => see(student).student,
    choose: (student, item, isChosen = true) => act(student, { to: "choose", part: "style", item, isChosen }),
    comment: (student, text, line, more = {}) =>
      act(student, { to: "comment", id: text, text, on: line && { file: "echo.ts", line }, ...more }),
    change: (student, target, mark) => act(student, { to: "change", target, change: { mark, reason: "Agreed" } }),
    edit: (item, text, points) => act(undefined, { to: "edit", part: "style", item, text, points }),
    takeBack: (which = "undo") => act(undefined, { to: "undo", action: see()[which].id }),
  };
}

/** Starts the real command. `stop` is Ctrl-C, and gives how it ended. */
export async function startReview(folder, flags = ["--as", "Noor"]) {
  const running = execa(process.execPath, [BIN, "review", folder, ...flags], { reject: false });
  const stop = (signal = "SIGINT") => {
    running.kill(signal);
    return running;
  };
  onTestFinished(() => stop("SIGKILL"));
  const address = await new Promise((resolve, reject) => {
    running.stdout.on("data", (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
    running.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { address, stop, pid: running.pid };
}
