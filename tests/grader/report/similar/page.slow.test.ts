import { expect } from "vitest";
import { compareClass } from "../../../../grader/class/similar/compare.js";
import { renderSimilarPage } from "../../../../grader/report/similar/page.js";
import { renderSimilarText } from "../../../../grader/report/similar/terminal.js";
import { classOf, honestClass, ownWork } from "../../../support/alike-class.js";
import { browserTest, overflowOf, PHONE } from "../../../support/browser.js";

const test = browserTest();

function rendered(sources) {
  const { found, sideBySide } = compareClass(classOf(sources));
  return { page: renderSimilarPage(found, sideBySide), text: renderSimilarText(found, "similar.html") };
}

test("stretches stand side by side, students' text stays text, and a phone needs no sideways scrolling", async ({
  open,
}) => {
  const source = ownWork(50).replace("let sum", "// </code><img src=x> is in my notes\nlet sum");
  const { page: file, text } = rendered({ ...honestClass(4), "<img src=y>": source, "b\u001b[2J": source });
  expect(text).not.toContain("\u001b");
  const page = await open({ "similar.html": file });
  await page.locator("#pairs a").press("Enter");
  expect(await page.locator(":target h2").innerText()).toBe("1. <img src=y> and b");
  expect(await page.locator("img").count()).toBe(0);
  const [left, right] = await Promise.all([0, 1].map((at) => page.locator(".beside > div").nth(at).boundingBox()));
  expect([left.y, left.x + left.width < right.x]).toEqual([right.y, true]);
  expect(await page.locator(".beside mark").allInnerTexts()).toContain("let sum = 5007;");
  expect(await overflowOf(await open({ "similar.html": file }, PHONE))).toBe(0);
});

test("a ring takes one row for each member after the first, and does not crowd out a looser pair", () => {
  const ring = Object.fromEntries([..."abcdef"].map((id) => [id, `${ownWork(50)}// ${id}`]));
  const { page, text } = rendered({ ...honestClass(9), ...ring, half: ownWork(1) + ownWork(60) + ownWork(61) });
  expect(page.match(/class="card pair"/g)).toHaveLength(6);
  expect(text).toMatch(/In a group of 6.*s1 and half.*10 more pairs/s);
});

test.for(["\n", " "])("huge files make a small page, which says what it leaves out", (between) => {
  const body = Array.from({ length: 4000 }, (_, at) => `f("<<<<", ${at});`).join(between);
  const { page } = rendered({ a: body, b: body });
  expect(page.length).toBeLessThan(110_000);
  expect(page).toMatch(/more lines are not shown|the line is cut here/);
});

test("all who handed in the same files take one row, inside a group too, and none is cut off", () => {
  const ring = Object.fromEntries([..."abc"].map((id) => [id, `${ownWork(50)}// ${id}`]));
  const twins = Array.from({ length: 12 }, (_, at) => [`t${at}`, ownWork(at + 1)]);
  const { text } = rendered({ ...honestClass(12), ...Object.fromEntries(twins), ...ring, d: ring.c, e: ring.c });
  expect(text.match(/The files are the same/g)).toHaveLength(13);
  expect(text.replace(/\s+/g, " ")).toMatch(
    /100% c and d The files are the same.*? also handed in by e\. In a group of 5/,
  );
});
