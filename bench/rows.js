import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { bareProjects, bareSecondsEach, bareVitest } from "./baseline.js";
import { installedHandout, npmTest, startWatching, thoseThatFail } from "./handout.js";
import { measure } from "./measure.js";
import { checkAgain, firstResult, openForTyping, pageInBrowser } from "./page.js";
import { writeClass } from "./realistic-class.js";
import { ASSIGNMENT, COSTLY, FILE, SOLUTION, WITH_ONE_MISTAKE } from "./submissions.js";

const BIN = resolve("bin/gradekit.js");
const LARGE = 10;

const gradekit = (args, options) => measure(process.execPath, [BIN, ...args], options);

function writeSubmission(folder, source) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILE), source);
  return folder;
}

const grading = (source) => (folder) => {
  writeSubmission(folder, source);
  return () => gradekit(["grade", ASSIGNMENT, folder], { statuses: [source === SOLUTION ? 0 : 1] });
};

/** Unless it is to run `again`, it starts without an output folder, and so has no result to reuse. */
async function batch(folder, { again = false } = {}) {
  const out = `${folder}-marks`;
  if (!again) rmSync(out, { recursive: true, force: true });
  const run = await gradekit(["batch", ASSIGNMENT, folder, "--out", out]);
  const { submissions } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  if (submissions.some(({ score }) => score === null)) throw new Error(`Not every submission in ${folder} has a mark.`);
  return run;
}

const batching = (size, options) => (folder) => {
  writeClass(folder, size, options);
  return () => batch(folder);
};

async function readmeExample(out) {
  const builtAt = () => statSync("dist/runtime/grader.cjs").mtimeMs;
  const before = builtAt();
  rmSync(out, { recursive: true, force: true });
  const run = await measure("npx", ["--no", "--", "gradekit", "batch", ASSIGNMENT, "examples/class", "--out", out]);
  if (builtAt() !== before) throw new Error("npx has built the kit a second time.");
  return run;
}

/** Each round has another mistake, so the median is over kinds of mistake as well. */
async function withEachMistake(handout, run) {
  const mistakes = await thoseThatFail(handout, WITH_ONE_MISTAKE);
  let round = 0;
  return async () => run(mistakes[round++ % mistakes.length]);
}

function timesVitest(own, bare) {
  const inCpuTime = own.cpuSeconds ? ` (${(own.cpuSeconds / bare.cpuSeconds).toFixed(2)} in CPU time)` : "";
  return `${(own.seconds / bare.seconds).toFixed(2)} times vitest${inCpuTime}`;
}

const againstVitest = { against: "vitest", ratio: timesVitest };
const againstRight = {
  against: "right",
  ratio: (own, right) => `${(own.cpuSeconds / right.cpuSeconds).toFixed(1)} times a right answer's CPU time`,
};
const againstClass = (words, times = 1) => ({
  against: "class",
  ratio: (own, first) => `${(own.seconds / times / first.seconds).toFixed(2)} times ${words}`,
});

/**
 * The rows by name, in groups whose commands take turns. `prepare` gets a folder of its own and a way to tidy up, and
 * gives the command to time. `ratio` compares its figures with those of the row that it is `against`.
 */
export function groupsOfRows({ size, baseline }) {
  const vitest = {
    work: "vitest, one small spec",
    prepare(folder) {
      writeSubmission(join(folder, "project"), SOLUTION);
      const [project] = bareProjects(folder);
      return () => bareVitest(project);
    },
  };
  const single = {
    vitest,
    grade: { work: "grade, one submission", prepare: grading(SOLUTION), ...againstVitest },
    passing: {
      work: "npm test in the handout, passing work",
      async prepare(folder) {
        await installedHandout(folder);
        return () => npmTest(folder, SOLUTION, 0);
      },
      ...againstVitest,
    },
    failing: {
      work: "npm test in the handout, failing work",
      prepare: async (folder) =>
        withEachMistake(await installedHandout(folder), (source) => npmTest(folder, source, 1)),
      ...againstVitest,
    },
    watch: {
      work: "from a save to the result, failing work",
      async prepare(folder, afterwards) {
        const saveNext = await withEachMistake(await installedHandout(folder), (source) => watcher.save(source));
        const watcher = await startWatching(folder);
        afterwards(watcher.stop);
        return saveNext;
      },
      ...againstVitest,
    },
  };
  const example = {
    work: "batch through npx, the README's example",
    prepare: (folder) => () => readmeExample(folder),
    ...againstVitest,
  };
  const inPage = (work, timing, ratio = timesVitest) => ({
    work,
    prepare: async (folder, afterwards) => timing(await pageInBrowser(folder, afterwards)),
    against: "vitest",
    ratio,
  });
  const page = {
    vitest,
    "page-open": inPage(
      "the page, from opening it to typing",
      openForTyping,
      (own, bare) => `${timesVitest(own, bare)}; the file has ${(own.bytes / 1e6).toFixed(2)} MB`,
    ),
    "page-first": inPage("the page, from opening to the first result", firstResult),
    "page-again": inPage("the page, a later Check of passing work", checkAgain),
  };
  const costly = {
    right: { work: "grade, a right answer", prepare: grading(SOLUTION) },
    "long-file": { work: "grade, one mistake in 2,000 lines", prepare: grading(COSTLY.longFile), ...againstRight },
    "many-ifs": { work: "grade, 200 wrong ifs", prepare: grading(COSTLY.manyIfs), ...againstRight },
    recursions: { work: "grade, six endless recursions", prepare: grading(COSTLY.recursions), ...againstRight },
  };
  const sample = Math.min(size, baseline);
  const ofClass = {
    "vitest-class": {
      work: `vitest for each of ${size} (from ${sample})`,
      prepare(folder) {
        const projects = bareProjects(writeClass(folder, sample));
        return async () => ({ seconds: size * (await bareSecondsEach(projects)) });
      },
    },
    class: {
      work: `batch, ${size} submissions`,
      prepare: batching(size),
      against: "vitest-class",
      ratio: (own, bare) => `${(bare.seconds / own.seconds).toFixed(1)} times the rate of vitest`,
    },
    again: {
      work: "batch again, into the same folder",
      async prepare(folder) {
        await batch(writeClass(folder, size));
        return () => batch(folder, { again: true });
      },
      ...againstClass("the first run"),
    },
    runaways: {
      work: "batch, one in ten running away",
      prepare: batching(size, { runaways: true }),
      ...againstClass("a class without them"),
    },
  };
  const large = {
    work: `batch, ${LARGE * size} submissions`,
    prepare: batching(LARGE * size),
    ...againstClass(`the time for each of ${size}`, LARGE),
  };
  return {
    single: { rounds: 7, rows: single },
    example: { rounds: 3, rows: { vitest, example } },
    page: { rounds: 7, rows: page },
    costly: { rounds: 3, rows: costly },
    class: { rounds: 3, rows: ofClass },
    large: { rounds: 1, rows: { class: ofClass.class, large } },
  };
}
