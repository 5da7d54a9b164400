import { readdirSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { gradeAt } from "../../../engine/pool/grade-one.js";
import { THIS_RUNTIME } from "../../../engine/pool/runtime.js";
import type { GradingWorker } from "../../../engine/pool/worker.js";
import { endingOf } from "../../../model/language.js";
import { fileStamp } from "../../../support/file-stamp.js";
import { clip, oneLine } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import { report, requirePart } from "./check.js";
import { handoutAssignment, inHandout } from "./handout.js";

const POLL_MILLISECONDS = 20;
/** A terminal of 24 rows, less the closing line, the empty one above it and the cursor's. */
const ROWS = 21;

/** Polling sees a save however the editor makes it, and on any disk. */
function stateOf(known: string[]): string {
  const names = new Set([...known, ...readdirSync(inHandout()).filter(endingOf)]);
  return JSON.stringify([...names].sort().map((name) => [name, fileStamp(inHandout(name))]));
}

export async function watch(typed: string | undefined): Promise<void> {
  const assignment = handoutAssignment();
  const part = requirePart(typed, assignment);
  let known: string[] = [];
  let checked = "";
  // A worker that has graded before needs a fraction of the time that a new one does.
  const kept: GradingWorker[] = [];
  for (;;) {
    while (stateOf(known) === checked) await pause(POLL_MILLISECONDS);
    checked = stateOf(known);
    try {
      const graded = await gradeAt(assignment, inHandout(), { runtime: THIS_RUNTIME, kept });
      known = Object.keys(graded.files);
      console.clear();
      report(graded, part, { again: "save the file", rows: ROWS }, {});
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.clear();
      console.log(clip(oneLine(error.message), 600));
    }
    console.log("\nWatching for changes. Ctrl+C stops.");
  }
}
