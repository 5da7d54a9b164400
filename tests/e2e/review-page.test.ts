import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest, overflowOf, PHONE } from "../support/browser.js";
import { student, studentWhoWrites } from "../support/report-class.js";
import { classFolder, copyOf, markerAt, POLICY, scoresIn, startReview, workOf } from "../support/review.js";

const test = browserTest();

/** `shows` waits for some text. `keys` types a string, or presses each key of a list. */
async function marking(open, folder, { flags, ...options } = {}) {
  const { address, stop } = await startReview(folder, flags);
  const page = await open(address, options);
  const shows = (text, where = "body") => page.locator(where).filter({ hasText: text }).first().waitFor();
  async function keys(...all) {
    for (const one of all) {
      if (typeof one === "string") await page.keyboard.type(one);
      else for (const key of one) await page.keyboard.press(key);
    }
  }
  const submit = () => keys(["Enter"]).then(() => page.locator("dialog").waitFor({ state: "detached" }));
  const click = (name) => page.getByRole("button", { name }).first().click();
  await page.locator("main h2").waitFor();
  return { page, stop, shows, keys, submit, click };
}

test("a class is marked by keyboard alone, typing ahead, and the outputs follow", async ({ open }) => {
  const folder = await classFolder();
  const { page, shows, keys, submit } = await marking(open, folder, { flags: [] });
  await shows("Who is marking?");
  await keys("Noor");
  await submit();
  await keys("1n23n2");
  await shows("Cy Cedar 77 of 110", "h2");
  await keys("uu");
  await shows("Bob Birch 77 of 110", "h2");
  await keys("rn3n");
  await shows("Everybody is marked.", "footer");
  await keys("l");
  await shows("Not graded: There is no echo.ts", ".looks");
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
  await keys("gWell argued", ["Enter"]);
  await shows("Not saved. Cannot write", "dialog");
  rmSync(join(folder, "marking"));
  await submit();
  await shows("Well argued", ".said");
  await click("Try again");
  await shows("Ann Ash107", "nav li");
  expect(await page.locator(".alerts").innerText()).toBe("");
  await stop();
  await keys("1");
  await shows(/Not saved: choosing "Clear" for Bob Birch.*does not answer/, ".alerts");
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
  for (const where of ["h2", ".line", ".said", ".evidence", ".looks", "footer"]) await shows(text, where);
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
  await keys(["Shift+Digit1"], "n");
  await shows('Chose "More 7" for s202', "footer");
  await shows("s100", "nav [aria-current=true]");
});
