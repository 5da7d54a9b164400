import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, test as base, expect } from "vitest";
import { findBrowser, NO_BROWSER } from "./find-browser.js";
import { scratchFolder } from "./scratch.js";

/**
 * A `test` with `open(files, options)`, which writes the files and opens the first in a real browser, offline.
 * Given the address of a server of the test's own, it opens that instead.
 * The test fails if the page logs an error, breaks its security policy or asks the network for anything.
 */
export function browserTest() {
  const executablePath = findBrowser();
  let browser = null;
  afterAll(() => browser?.close());
  if (!executablePath && !process.env.CI) process.stderr.write(`Skipping the browser tests. ${NO_BROWSER}\n`);

  return base.extend({
    open: async ({ skip }, use) => {
      if (!executablePath && process.env.CI) throw new Error(NO_BROWSER);
      if (!executablePath) skip(NO_BROWSER);
      browser ??= await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
      const faults = [];
      await use(async (files, options = {}) => {
        const isServed = typeof files === "string";
        const page = await (await browser.newContext({ offline: !isServed, ...options })).newPage();
        const allowed = isServed ? `${new URL(files).origin}/` : "file:";
        // The browser logs each request that a server refuses. What the page makes of that is for the test to check.
        const isRefusal = (text) => isServed && text.startsWith("Failed to load resource");
        page.on("pageerror", (error) => faults.push(error.message));
        page.on(
          "console",
          (message) => message.type() === "error" && !isRefusal(message.text()) && faults.push(message.text()),
        );
        // A blob is made by the page itself, as for a worker.
        const isOwn = (url) => url.startsWith(allowed) || url.startsWith("blob:");
        page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
        await page.goto(isServed ? files : pathToFileURL(join(scratchFolder(files), Object.keys(files)[0])).href);
        return page;
      });
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults).toEqual([]);
    },
  });
}

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true };

/** How many pixels the page, or one element, would have to be scrolled sideways. */
export function overflowOf(page, selector = "html") {
  return page.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth);
}
