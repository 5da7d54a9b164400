import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { medians } from "./measure.js";
import { groupsOfRows } from "./rows.js";

const { values: flags, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean" },
    single: { type: "boolean" },
    size: { type: "string", default: "300" },
    baseline: { type: "string", default: "40" },
  },
});
const groups = groupsOfRows({ size: Number(flags.size), baseline: Number(flags.baseline) });
const namesIn = ({ rows }) => Object.keys(rows);
const known = [...new Set(Object.values(groups).flatMap(namesIn))];

function printLine(name, work, figures, ratio = "") {
  console.log(`${name.padEnd(14)}${work.padEnd(44)}${figures.map((one) => one.padStart(10)).join("")}   ${ratio}`);
}

/** Times these rows of a group, along with those that they are compared with. */
async function runRows({ rounds, rows }, wanted) {
  const names = Object.keys(rows).filter((name) => wanted.some((one) => one === name || rows[one].against === name));
  const scratch = mkdtempSync(join(tmpdir(), "gradekit-bench-"));
  const tidying = [() => rmSync(scratch, { recursive: true, force: true })];
  try {
    const commands = [];
    for (const name of names)
      commands.push(await rows[name].prepare(join(scratch, name), (tidy) => tidying.unshift(tidy)));
    const figures = await medians(flags.quick ? Math.floor(rounds / 2) || 1 : rounds, commands);
    for (const [at, name] of names.entries()) {
      const { work, against, ratio } = rows[name];
      const { seconds, cpuSeconds, megabytes } = figures[at];
      const other = figures[names.indexOf(against)];
      const shown = [
        `${seconds.toFixed(2)} s`,
        cpuSeconds ? `${cpuSeconds.toFixed(2)} s` : "",
        megabytes ? `${Math.round(megabytes)} MB` : "",
      ];
      printLine(name, work, shown, other && ratio(figures[at], other));
    }
  } finally {
    for (const tidy of tidying) await tidy();
  }
}

const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no row ${unknown}. Choose from ${known.join(", ")}.`);
  process.exit(2);
}
const usual = flags.single ? namesIn(groups.single) : known.filter((name) => !flags.quick || name !== "large");
const waiting = new Set(asked.length > 0 ? asked : usual);

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
printLine("", "", ["wall", "CPU", "memory"]);
for (const group of Object.values(groups)) {
  // A row that stands in two groups is wanted for its own sake only in the first.
  const wanted = namesIn(group).filter((name) => waiting.delete(name));
  if (wanted.length > 0) await runRows(group, wanted);
}
