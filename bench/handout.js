import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { measure } from "./measure.js";
import { ASSIGNMENT, FILE } from "./submissions.js";

/** A handout in which `npm test` has run once, on the starter, as the README asks. */
export async function installedHandout(folder) {
  await execa(process.execPath, ["bin/gradekit.js", "handout", ASSIGNMENT, "--out", folder]);
  await execa("npm", ["install"], { cwd: folder });
  await measure("npm", ["test"], { cwd: folder, statuses: [1] });
  return folder;
}

export function npmTest(folder, source, status) {
  writeFileSync(join(folder, FILE), source);
  return measure("npm", ["test"], { cwd: folder, statuses: [status] });
}

/** Leaves out the mistakes that only a hidden check finds. */
export async function thoseThatFail(folder, sources) {
  const failing = [];
  for (const source of sources) {
    writeFileSync(join(folder, FILE), source);
    if ((await execa("npm", ["test"], { cwd: folder, reject: false })).exitCode === 1) failing.push(source);
  }
  return failing;
}

/** Starts watch mode. `save` gives the time from writing the file until its whole result has been printed. */
export async function startWatching(folder) {
  const watching = execa(process.execPath, [".gradekit/main.js", "watch"], { cwd: folder, reject: false });
  const lines = watching[Symbol.asyncIterator]();
  const nextResult = async () => {
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error("Watch mode has ended.");
      if (value.startsWith("Watching for changes")) return;
    }
  };
  await nextResult();
  return {
    async save(source) {
      const start = performance.now();
      // A file that is seen half written gives a result too many, and every later time would be that of nothing.
      writeFileSync(join(folder, "saving"), source);
      renameSync(join(folder, "saving"), join(folder, FILE));
      await nextResult();
      return { seconds: (performance.now() - start) / 1000 };
    },
    stop: () => watching.kill(),
  };
}
