import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { bareProjects, bareSecondsEach, bareVitest } from "./baseline.js";
import { installedHandout, npmTest, startWatching, thoseThatFail } from "./handout.js";
import { measure, medians } from "./measure.js";
import { ASSIGNMENT, MISTAKE_NUMBERS, sourceOf, writeClass } from "./submissions.js";

const CLASS = 300;
const LARGE_CLASS = 3000;
const BIN = resolve("bin/gradekit.js");

const { values: flags } = parseArgs({
  options: { quick: { type: "boolean" }, single: { type: "boolean" }, baseline: { type: "string", default: "40" } },
});
const scratch = mkdtempSync(join(tmpdir(), "gradekit-bench-"));
const inScratch = (name) => join(scratch, name);

function show(work, { seconds, cpuSeconds, megabytes }, ratio) {
  const figures = [
    `${seconds.toFixed(2)} s`,
    cpuSeconds ? `${cpuSeconds.toFixed(2)} s` : "",
    megabytes ? `${Math.round(megabytes)} MB` : "",
  ];
  console.log(`${work.padEnd(44)}${figures.map((figure) => figure.padStart(10)).join("")}   ${ratio}`);
}

async function batch(folder) {
  const out = `${folder}-marks`;
  const run = await measure(process.execPath, [BIN, "batch", ASSIGNMENT, folder, "--out", out]);
  const { submissions } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  if (submissions.some(({ score }) => !score)) throw new Error(`Not every submission in ${folder} earned marks.`);
  rmSync(out, { recursive: true });
  return run;
}

async function classes(clean, projects) {
  const withRunaways = writeClass(inScratch("runaways"), CLASS, { runaways: true });
  const bareClass = async () => ({ seconds: CLASS * (await bareSecondsEach(projects)) });
  const commands = [bareClass, () => batch(clean), () => batch(withRunaways)];
  const [bare, ours, runaways] = await medians(flags.quick ? 1 : 3, commands);
  show(`vitest for each of ${CLASS} (from ${projects.length})`, bare, "");
  show(`batch, ${CLASS} submissions`, ours, `${(bare.seconds / ours.seconds).toFixed(1)} times the rate of vitest`);
  show(
    "batch, one in ten running away",
    runaways,
    `${(runaways.seconds / ours.seconds).toFixed(2)} times a clean class`,
  );
  if (flags.quick) return;
  const large = await batch(writeClass(inScratch("large"), LARGE_CLASS));
  const each = large.seconds / LARGE_CLASS / (ours.seconds / CLASS);
  show(`batch, ${LARGE_CLASS} submissions`, large, `${each.toFixed(2)} times the time for each of ${CLASS}`);
}

async function singles(clean, project) {
  const handout = await installedHandout(inScratch("handout"));
  const watcher = await startWatching(await installedHandout(inScratch("watched")));
  const [passing, mistakes] = [sourceOf(0), await thoseThatFail(handout, MISTAKE_NUMBERS.map(sourceOf))];
  // Each round has another mistake, so the median is over kinds of mistake as well.
  const inTurn = (sources, run) => {
    let round = 0;
    return () => run(sources[round++ % sources.length]);
  };
  const rows = {
    "vitest, one small spec": () => bareVitest(project),
    "grade, one submission": () => measure(process.execPath, [BIN, "grade", ASSIGNMENT, join(clean, "s0")]),
    "npm test in the handout, passing work": () => npmTest(handout, passing, 0),
    "npm test in the handout, failing work": inTurn(mistakes, (source) => npmTest(handout, source, 1)),
    "from a save to the result, failing work": inTurn(mistakes, watcher.save),
  };
  const figures = await medians(flags.quick ? 3 : 7, Object.values(rows)).finally(watcher.stop);
  const [bare] = figures;
  for (const [at, work] of Object.keys(rows).entries()) {
    const { seconds, cpuSeconds } = figures[at];
    const inCpuTime = cpuSeconds ? ` (${(cpuSeconds / bare.cpuSeconds).toFixed(2)} in CPU time)` : "";
    show(work, figures[at], at === 0 ? "" : `${(seconds / bare.seconds).toFixed(2)} times vitest${inCpuTime}`);
  }
}

try {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
  console.log(`${"".padEnd(44)}${["wall", "CPU", "memory"].map((title) => title.padStart(10)).join("")}`);
  const clean = writeClass(inScratch("clean"), CLASS);
  const projects = bareProjects(inScratch("bare"), clean, Math.min(CLASS, Number(flags.baseline)));
  await singles(clean, projects[0]);
  if (!flags.single) await classes(clean, projects);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
