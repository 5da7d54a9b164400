import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { bareProjects, bareSecondsEach, bareVitest } from "./baseline.js";
import { measure, medians } from "./measure.js";
import { ASSIGNMENT, writeClass } from "./submissions.js";

const CLASS = 300;
const LARGE_CLASS = 3000;
const BIN = resolve("bin/gradekit.js");

const { values: flags } = parseArgs({
  options: { quick: { type: "boolean" }, baseline: { type: "string", default: "40" } },
});
const scratch = mkdtempSync(join(tmpdir(), "gradekit-bench-"));
const inScratch = (name) => join(scratch, name);

function show(work, { seconds, megabytes }, ratio) {
  const memory = megabytes ? `${Math.round(megabytes)} MB` : "";
  console.log(`${work.padEnd(44)}${`${seconds.toFixed(2)} s`.padStart(9)}${memory.padStart(9)}   ${ratio}`);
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

async function singles(submission, project) {
  const handout = inScratch("handout");
  await execa(process.execPath, [BIN, "handout", ASSIGNMENT, "--out", handout]);
  await execa("npm", ["install"], { cwd: handout });
  cpSync(submission, handout, { recursive: true });
  const [bare, grade, npmTest] = await medians(flags.quick ? 3 : 7, [
    () => bareVitest(project),
    () => measure(process.execPath, [BIN, "grade", ASSIGNMENT, submission]),
    () => measure("npm", ["test"], { cwd: handout }),
  ]);
  show("vitest, one small spec", bare, "");
  show("grade, one submission", grade, `${(grade.seconds / bare.seconds).toFixed(2)} times vitest`);
  show("npm test in the handout", npmTest, `${(npmTest.seconds / bare.seconds).toFixed(2)} times vitest`);
}

try {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
  const clean = writeClass(inScratch("clean"), CLASS);
  const projects = bareProjects(inScratch("bare"), clean, Math.min(CLASS, Number(flags.baseline)));
  await singles(join(clean, "s0"), projects[0]);
  await classes(clean, projects);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
