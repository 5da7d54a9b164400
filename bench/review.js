import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { decide, openClass } from "../dist/class/reopen.js";
import { writeOutputs } from "../dist/class/write-outputs.js";
import { ReviewSession } from "../dist/review/session.js";
import { writeClass } from "./realistic-class.js";
import { ASSIGNMENT } from "./submissions.js";

const SIZES = [10, 1000];
const ROUNDS = 3;
const STEPS = 20;
const BIN = resolve("bin/gradekit.js");
const POLICY = `byHand:
  style:
    points: 10
    rubric:
      clear: { points: 0, text: Clear }
      names: { points: -3, text: Unclear names }
`;

const scratch = mkdtempSync(join(tmpdir(), "gradekit-bench-"));
const servers = [];

/** Copies of a few graded submissions. Every second student has a rubric mark and two comments already. */
async function halfMarkedClass(few, size) {
  const folder = mkdtempSync(join(scratch, "marks-"));
  const work = Array.from({ length: size }, (_, at) => {
    const one = few.work[at % few.work.length];
    return { ...one, student: { ...one.student, id: `s${at}` } };
  });
  writeFileSync(join(folder, "policy.yaml"), POLICY);
  await writeOutputs(folder, decide(folder, { ...few, work }));
  const session = new ReviewSession(folder);
  for (const { student, submission, result } of work.filter((_, at) => at % 2 === 1)) {
    const about = { student: student.id, hash: result.hash };
    session.act("Earlier", { to: "choose", ...about, part: "style", item: "names", isChosen: true });
    for (const line of [5, 9]) {
      const on = { file: submission.main, line };
      session.act("Earlier", { to: "comment", ...about, id: `${student.id} ${line}`, text: `About line ${line}`, on });
    }
  }
  await session.outputs.catchUp();
  return folder;
}

async function openPage(browser, folder) {
  const server = execa(process.execPath, [BIN, "review", folder, "--as", "Bench"], { reject: false });
  servers.push(server);
  const address = await new Promise((found, failed) => {
    server.stdout.on("data", (text) => /http:\S+/.test(text) && found(/http:\S+/.exec(text)[0]));
    server.then(({ stderr }) => failed(new Error(stderr)));
  });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(address);
  await page.locator("main h2").waitFor();
  return page;
}

/** Runs in the page: the milliseconds from a key until that element's text has changed and been painted. */
function timeKey([key, selector]) {
  const text = () => document.querySelector(selector).textContent;
  const [before, start] = [text(), performance.now()];
  return new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (text() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
}

const next = (page) => page.evaluate(timeKey, ["n", "main h2 bdi"]);
const choose = (page) => page.evaluate(timeKey, ["2", ".rubric h3"]);
const status = (page, text) => page.getByText(text).waitFor({ timeout: 300_000 });

async function timesOf(step) {
  const times = [];
  for (let at = 0; at < STEPS; at++) times.push(await step());
  return times;
}

/** An even number of presses leaves a student unmarked, so even the small class never runs out. */
async function round(page) {
  const idle = await timesOf(() => next(page));
  const saving = await timesOf(() => choose(page));
  await page.waitForTimeout(1500);
  const whileWriting = await timesOf(() => next(page));
  await status(page, "gradebook up to date");
  return { "Next unmarked": idle, "The same, as the outputs are written": whileWriting, "A rubric key, saved": saving };
}

function percentile(rounds, work, share) {
  const times = rounds.flatMap((one) => one[work]).sort((a, b) => a - b);
  return times[Math.floor(share * times.length)];
}

const { CHROME_PATH } = process.env;
const browser = await chromium.launch({
  ...(CHROME_PATH ? { executablePath: CHROME_PATH } : { channel: "chrome" }),
  args: ["--disable-gpu"],
});
try {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
  const graded = join(scratch, "graded");
  await execa(process.execPath, [BIN, "batch", ASSIGNMENT, writeClass(join(scratch, "class"), 10), "--out", graded]);
  const pages = [];
  for (const size of SIZES) pages.push(await openPage(browser, await halfMarkedClass(openClass(graded), size)));
  const [small, large] = [[], []];
  for (let at = 0; at < ROUNDS; at++) {
    small.push(await round(pages[0]));
    large.push(await round(pages[1]));
  }
  for (const work of Object.keys(large[0])) {
    const [few, many] = [small, large].map((rounds) => percentile(rounds, work, 0.5));
    const figures = `median ${many.toFixed(0)} ms, 95% within ${percentile(large, work, 0.95).toFixed(0)} ms`;
    console.log(
      `${work.padEnd(38)}${SIZES[1]} students: ${figures}; ${(many / few).toFixed(2)} times a class of ${SIZES[0]}`,
    );
  }
} finally {
  await browser.close();
  for (const server of servers) server.kill("SIGINT");
  await Promise.all(servers);
  rmSync(scratch, { recursive: true, force: true });
}
