import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest, overflowOf, PHONE } from "../support/browser.js";
import { KNOWN_MISTAKE, student, studentWhoWrites } from "../support/report-class.js";
import {
  classFolder,
  copyOf,
  markerAt,
  POLICY,
  regrade,
  scoresIn,
  startReview,
  WORK,
  workOf,
} from "../support/review.js";

const test = browserTest();

/** `shows` waits for some text. `keys` types each string, or presses each key of a list, and waits for the student. */
async function marking(open, folder, { flags, ...options } = {}) {
  const { address, stop, pid } = await startReview(folder, flags);
  const page = await open(address, options);
  const shows = (text, where = "body") => page.locator(where).filter({ hasText: text }).first().waitFor();
  async function keys(...all) {
    for (const one of all) {
      if (typeof one === "string") await page.keyboard.type(one);
      else for (const key of one) await page.keyboard.press(key);
      await page.locator("main:not([aria-busy=true])").waitFor();
    }
  }
  const submit = () => keys(["Control+Enter"]).then(() => page.locator("dialog").waitFor({ state: "detached" }));
  const click = (name) => page.getByRole("button", { name }).first().click();
  await page.locator("main h2").waitFor();
  return { page, stop, pid, shows, keys, submit, click };
}

test("a class is marked by keyboard alone, and the outputs follow", async ({ open }) => {
  const folder = await classFolder();
  const { page, shows, keys, submit } = await marking(open, folder, { flags: [] });
  await shows("Who is marking?");
  await keys("Noor");
  await submit();
  await keys("1n", "23n", "2");
  await shows("Cy Cedar 77 of 110", "h2");
  await keys("u");
  await shows("Undone", "footer");
  await keys("u");
  await shows("To undo this, press U again", "footer");
  await shows("Bob Birch 75 of 110", "h2");
  await keys("u");
  await shows("Bob Birch 77 of 110", "h2");
  await keys("r");
  await shows("Bob Birch 75 of 110", "h2");
  await keys("n", "3n");
  await shows("Everybody is marked.", "footer");
  await keys("l");
  await shows("Not graded: There is no echo.ts", ".flags");
  await keys("dl");
  await shows("Nobody needs a look.", "footer");
  await keys("m40,5", ["Tab"], "Shown in the lab");
  await submit();
  await shows("gradebook up to date", "footer");
  expect(scoresIn(folder)).toEqual({ ann: 110, bob: 75, cy: 78, dee: 40.5 });
  await page.reload();
  await shows("Dee Dogwood 40.5 of 110", "h2");
  await shows("Marking as Noor");
});

test("without a policy: a comment for a mistake, and one used again on a line chosen by the arrow keys", async ({
  open,
}) => {
  const folder = await classFolder({});
  const { page, shows, keys, submit, click } = await marking(open, folder);
  await keys("fbirch bob", ["Enter"]);
  await shows("shout should end with a mark", ".problem");
  await click("Comment for all 2 with this mistake");
  await shows(/Cy Cedar.*line 4.*return word/, ".recipients");
  await keys("No blank, 1 mark");
  await submit();
  await page.getByRole("searchbox").fill("");
  await click("Ann Ash");
  await shows("No check failed.");
  await keys(["ArrowDown", "ArrowDown"], "cblank");
  await shows("No blank, 1 mark", ".phrases");
  await keys(["Tab", "Enter"]);
  await submit();
  await shows("No blank, 1 mark", ".file li:nth-child(3)");
  await keys(["ArrowRight", "ArrowRight"]);
  await shows("Noor, to 2 students", ".file li:nth-child(4)");
  await click("Edit or delete");
  await click(/^Delete$/);
  await shows("Deleted a comment for Cy Cedar");
  await shows("gradebook up to date", "footer");
  const { submissions } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  expect(submissions.map(({ comments }) => comments?.[0].on.line)).toEqual([3, 2, undefined, undefined]);
});

test("a failed save stays on the page until it is saved, and a form keeps what was typed", async ({ open }) => {
  const folder = await classFolder({ "policy.yaml": POLICY, marking: "in the way" });
  const { page, stop, shows, keys, submit, click } = await marking(open, folder);
  await keys("2n");
  await shows("Bob Birch", "h2");
  await shows(/Not saved: choosing "Unclear names" for Ann Ash.*Cannot write/, ".alerts");
  await keys("gWell argued", ["Control+Enter"]);
  await shows("Not saved. Cannot write", "dialog");
  rmSync(join(folder, "marking"));
  await submit();
  await shows("Well argued", ".said");
  await click("Try again");
  await shows("Ann Ash107", "nav li");
  expect(await page.locator(".alerts").innerText()).toBe("");
  await stop();
  await keys("1");
  await shows(/Not saved yet: choosing "Clear" for Bob Birch.*does not answer/, ".alerts");
});

test("outputs that cannot be written are shown, and follow once they can", async ({ open }) => {
  const folder = await classFolder();
  const lock = join(folder, ".gradekit-lock-1@elsewhere");
  writeFileSync(lock, "");
  const { shows, keys } = await marking(open, folder);
  await keys("1");
  await shows(/not up to date.*Another run/, ".alerts");
  rmSync(lock);
  await shows("gradebook up to date", "footer");
  expect(scoresIn(folder).ann).toBe(110);
});

test("another marker's file brings a conflict to settle, and an item's points can be changed", async ({ open }) => {
  const folder = await classFolder();
  const copy = copyOf(folder);
  markerAt(copy, "Omar").choose("ann", "twice");
  const { page, shows, keys, submit } = await marking(open, folder);
  await keys("2");
  await shows("107 of 110", "h2");
  cpSync(join(copy, "marking"), join(folder, "marking"), { recursive: true });
  await shows("conflict", "nav [aria-current=true]");
  await page.locator(".conflict .spread", { hasText: "Omar" }).getByRole("button").click();
  await shows("108 of 110", "h2");
  await page.locator(".rubric li", { hasText: "Written twice" }).getByRole("button", { name: "Edit" }).click();
  await keys(["Tab"], "lots", ["Enter"]);
  await shows("Write the points as a number.", "dialog");
  await page.getByLabel("Points").fill("−1,5");
  await submit();
  await shows("108.5 of 110", "h2");
});

test("what students and markers write stays text, and fits a phone in the dark", async ({ open }) => {
  const text = `"><img src=x onerror=alert(1)></code><script>alert(2)</script>${"w".repeat(90)}`;
  const { entry, submission } = studentWhoWrites(text);
  const { decisions, ...graded } = entry;
  const folder = await classFolder({ "policy.yaml": POLICY }, [{ ...workOf(graded), submission }]);
  const { page, shows, keys, submit } = await marking(open, folder, { ...PHONE, colorScheme: "dark" });
  await keys("c");
  await page.getByRole("textbox", { name: "Comment" }).fill(text);
  expect(await overflowOf(page, "dialog")).toBe(0);
  await submit();
  for (const where of ["h2", ".line", ".said", ".evidence", ".flags", "footer"]) await shows(text, where);
  expect(await page.locator("body :is(img, script)").count()).toBe(0);
  expect(await overflowOf(page)).toBe(0);
});

test("a long list turns its pages, and the eleventh item has a key", async ({ open }) => {
  const items = Array.from({ length: 8 }, (_, at) => `      more${at}: { points: -1, text: More ${at} }\n`);
  const work = Array.from({ length: 103 }, (_, at) => workOf(student(`s${100 + at}`)));
  const { shows, keys, click } = await marking(
    open,
    await classFolder({ "policy.yaml": POLICY + items.join("") }, work),
  );
  await click("3 more");
  await click("s202");
  await shows("s202", "main:not([aria-busy=true]) h2");
  await keys(["Shift+Digit1"], "n");
  await shows('Chose "More 7" for s202', "footer");
  await shows("s100", "nav [aria-current=true]");
});

test("Enter in a comment starts a new line, and what is typed after it is no shortcut", async ({ open }) => {
  const folder = await classFolder();
  const { shows, keys, submit, stop } = await marking(open, folder);
  await keys("gGood start.", ["Enter"], "Run 1 more");
  await submit();
  await shows(/Good start.\sRun 1 more/, ".said");
  await stop();
  expect(Object.values(scoresIn(folder))).toEqual([null, null, null, null]);
});

test("a recipient who is unticked does not get the comment", async ({ open }) => {
  const folder = await classFolder({}, [...WORK, workOf(student("eve", { shout: KNOWN_MISTAKE }))]);
  const { page, shows, keys, submit, click } = await marking(open, folder);
  await keys("fbob", ["Enter"]);
  await click("Comment for all 3");
  await keys("No blank");
  await page.getByRole("checkbox", { name: /Cy Cedar/ }).uncheck();
  await shows("Save for 2 students", "dialog");
  await submit();
  expect(["bob", "cy", "eve"].map((id) => markerAt(folder).of(id).comments.length)).toEqual([1, 0, 1]);
});

test.skipIf(process.platform === "win32")(
  "with the server suspended, a click shows as unsaved at once, and keys do not reach a student who is not shown",
  async ({ open }) => {
    const folder = await classFolder();
    const { page, pid, shows } = await marking(open, folder);
    process.kill(pid, "SIGSTOP");
    await page.keyboard.type("2");
    expect(await page.locator("footer .saved").innerText()).toBe("1 not saved yet");
    expect(await page.locator(".item.unsaved[aria-pressed=true]").count()).toBe(1);
    await page.keyboard.type("n1");
    await shows('Not saved yet: choosing "Unclear names" for Ann Ash', ".alerts");
    process.kill(pid, "SIGCONT");
    await shows("Bob Birch", "h2");
    await shows("gradebook up to date", "footer");
    expect(scoresIn(folder)).toEqual({ ann: 107, bob: null, cy: null, dee: null });
  },
);

test("an unsaved action and a draft survive a reload, and a new run of the server", async ({ open }) => {
  const folder = await classFolder();
  const { page, stop, shows, keys, submit } = await marking(open, folder);
  page.on("dialog", (dialog) => dialog.accept());
  await keys("gHalf a");
  await shows("A draft is not saved yet", "footer");
  await page.reload();
  await page.locator("dialog").waitFor();
  expect(await page.getByRole("textbox", { name: "Comment" }).inputValue()).toBe("Half a");
  await keys(["Escape"]);

  await stop("SIGKILL");
  await keys("2m5", ["Tab"], "No name");
  await submit();
  await keys("gA whole thought");
  await page.goto((await startReview(folder)).address);
  await shows("Ann Ash 102 of 110", "h2");
  await page.locator("dialog").waitFor();
  await submit();
  await shows("A whole thought", ".said");
  await page.reload();
  await shows("Ann Ash 102 of 110", "h2");
  expect(await page.locator(".alerts, dialog").allInnerTexts()).toEqual([""]);
});

test("two changes add up beside the automatic mark, and a total asks before it skips marking by hand", async ({
  open,
}) => {
  const folder = await classFolder();
  const { page, shows, keys, submit } = await marking(open, folder);
  await keys("m5", ["Tab"], "No name");
  await submit();
  await shows("Will change the total by -5", ".panel");
  await keys("m3", ["Tab"], "Untidy");
  await shows("This comes on top of: the total minus 5 (No name)", "dialog");
  await submit();
  await keys("1");
  await shows("102 of 110 before changes: 110", "h2");
  await keys("n", "m90", ["Tab"], "Shown in the lab");
  await page.getByRole("combobox", { name: "Change" }).selectOption("set");
  await keys(["Control+Enter"]);
  expect(markerAt(folder).of("bob").changes).toEqual([]);
  await page.getByRole("checkbox", { name: /Skip marking style/ }).check();
  await submit();
  await shows("Bob Birch 90 of 110 automatic: 70", "h2");
});

test("marking that has lost its student is shown until somebody says whose it is", async ({ open }) => {
  const folder = await classFolder({});
  markerAt(folder).change("ann", "total", { by: -5 });
  await regrade(folder, [workOf(student("ann2", { name: "Ann Ash" }))]);
  const { page, shows, submit, click } = await marking(open, folder);
  await shows("may be this student's", ".panel");
  await click("Say whose it is");
  await page.getByRole("combobox").selectOption({ index: 2 });
  await submit();
  await shows("Ann Ash 95 of 100", "h2");
  expect(await page.locator(".alerts").innerText()).toBe("");
});

test.for([768, 360])("at %i px, the student's name stays in view", async (width, { open }) => {
  const folder = await classFolder(undefined, [workOf(student("ann"), "// A line\n".repeat(200))]);
  const { page } = await marking(open, folder, { viewport: { width, height: 900 } });
  await page.locator(".line").last().scrollIntoViewIfNeeded();
  const inView = async (selector) => (await page.locator(selector).boundingBox()).y >= 0;
  expect([await inView("main h2"), await inView(".rubric")]).toEqual([true, width === 768]);
  expect(await overflowOf(page)).toBe(0);
});
