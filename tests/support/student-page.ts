import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { gradekit } from "./cli.js";
import { scratchFolder } from "./scratch.js";

const builtIn = new Map();

async function write(id, cwd) {
  const file = join(scratchFolder(), "page.html");
  expect(await gradekit(["page", id, "--out", file], { cwd })).toMatchObject({ exitCode: 0, stderr: "" });
  return readFileSync(file, "utf8");
}

/** The text of an assignment's page, as the real command writes it. A built-in assignment's is written once. */
export function pageOf(id, course) {
  if (!course && !builtIn.has(id)) builtIn.set(id, write(id));
  return course ? write(id, course) : builtIn.get(id);
}

/** What a student can do in a tab, and see there. */
export function studentAt(tab) {
  const button = (name) => tab.getByRole("button", { name, exact: true });
  const editor = tab.getByRole("textbox", { name: /^Your code|to read only$/ });
  const pane = tab.locator("#pane");
  const idle = () => expect.poll(() => button("Check").isEnabled(), { timeout: 120_000, interval: 20 }).toBe(true);
  const press = (name) => button(name).click().then(idle);
  return {
    tab,
    button,
    editor,
    pane,
    idle,
    press,
    sees: (text) => tab.getByText(text).first().waitFor(),
    async write(source, file) {
      if (file) await tab.getByRole("tab", { name: file, exact: true }).click();
      await editor.focus();
      await tab.keyboard.press("ControlOrMeta+a");
      await tab.keyboard.insertText(source);
    },
    check: () => press("Check").then(() => tab.getByRole("status").innerText()),
    async enter(...lines) {
      for (const line of lines) {
        await tab.getByLabel("Input for the program").fill(line);
        await tab.keyboard.press("Enter");
        await idle();
      }
    },
    /** `files` has the content of each by its name. */
    async openFiles(files) {
      const [chooser] = await Promise.all([tab.waitForEvent("filechooser"), button("Open").click()]);
      const asPicked = ([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
      await chooser.setFiles(Object.entries(files).map(asPicked));
    },
    async download() {
      const [download] = await Promise.all([tab.waitForEvent("download"), button("Download").click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}

/** Opens an assignment's page from a file, on the screen of a small laptop. */
export async function studentIn(open, id, { course, ...options } = {}) {
  const files = { "page.html": await pageOf(id, course) };
  return studentAt(await open(files, { viewport: { width: 1366, height: 768 }, ...options }));
}
