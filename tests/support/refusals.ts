import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { writeFiles } from "./scratch.js";
import { faresWith } from "./verify-course.js";

/** What a teacher is told on grading with each of these edits of the fares course. One thread does them all. */
export async function refusalsOf(editsOfEach) {
  const root = mkdtempSync(join(tmpdir(), "gradekit-"));
  try {
    const courses = editsOfEach.map((_, at) => join(root, `${at}`));
    for (const [at, edits] of editsOfEach.entries()) writeFiles(courses[at], faresWith(edits));
    const thread = new Worker(new URL("refusals-thread.js", import.meta.url), { workerData: { id: "fares", courses } });
    const [outcomes] = await once(thread, "message");
    await thread.terminate();
    return outcomes;
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}
