import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { findBrowser, NO_BROWSER } from "../tests/support/find-browser.js";
import { ASSIGNMENT, SOLUTION } from "./submissions.js";

/** The student's page, and a browser that is running already. Each opening has a new profile, and so no cached code. */
export async function pageInBrowser(folder, afterwards) {
  const file = join(folder, "page.html");
  await execa(process.execPath, ["bin/gradekit.js", "page", ASSIGNMENT, "--out", file]);
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  afterwards(() => browser.close());
  return { newTab: () => browser.newPage(), address: pathToFileURL(file).href, bytes: statSync(file).size };
}

async function write(tab, source) {
  await tab.getByRole("textbox").focus();
  await tab.keyboard.press("ControlOrMeta+a");
  await tab.keyboard.insertText(source);
}

/** Runs in the page: presses Check, and gives the status once the result has been painted. */
function pressCheck() {
  const status = document.querySelector("[role=status]");
  [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Check").click();
  return new Promise((done) => {
    const look = () => (status.textContent.includes("…") ? requestAnimationFrame(look) : done(status.textContent));
    look();
  });
}

async function check(tab) {
  const status = await tab.evaluate(pressCheck);
  if (!status.startsWith("100 of 100")) throw new Error(`The page says: ${status}`);
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const fromOpening =
  (use) =>
  ({ newTab, address, bytes }) =>
  async () => {
    const tab = await newTab();
    const seconds = await secondsOf(() => tab.goto(address).then(() => use(tab)));
    await tab.close();
    return { seconds, bytes };
  };

export const openForTyping = fromOpening((tab) => write(tab, "x"));

export const firstResult = fromOpening((tab) => write(tab, SOLUTION).then(() => check(tab)));

/** The code is edited before each Check, so that no result could be reused. */
export async function checkAgain({ newTab, address }) {
  const tab = await newTab();
  await tab.goto(address);
  await write(tab, SOLUTION);
  await check(tab);
  let round = 0;
  return async () => {
    await write(tab, `${SOLUTION}\nconst round = ${round++};\n`);
    const seconds = await secondsOf(() => check(tab));
    // The editor looks for type errors a moment later, which must not slow the next row.
    await tab.waitForTimeout(1500);
    return { seconds };
  };
}
