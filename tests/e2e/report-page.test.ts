import { expect } from "vitest";
import { renderFeedbackPage } from "../../grader/report/html/feedback-page.js";
import { renderReport } from "../../grader/report/html/report.js";
import { browserTest, overflowOf, PHONE } from "../support/browser.js";
import {
  classOf,
  KNOWN_MISTAKE,
  SUBMISSION,
  student,
  studentWhoWrites,
  ungraded,
  WRONG_TURN,
  withTotal,
} from "../support/report-class.js";

const test = browserTest();

const CLASS = classOf([
  student("04", { name: "Zoë O’Varrin", shout: KNOWN_MISTAKE }),
  student("03", { name: "Abe Quillon" }),
  ungraded("02", { name: "Cy Dunmarrow" }),
  student("01", { name: "Bea Tolliver", shout: KNOWN_MISTAKE, quiz: WRONG_TURN, late: true }),
  withTotal(student("05", { name: "Dov Esterly", quiz: WRONG_TURN }), 9),
]);

const alone = (results) => ({ "report.html": renderReport(results, (id) => `feedback/${id} #1.html`) });
const names = (page) => page.locator("#table tbody tr:not([hidden]) bdi").allTextContents();
const firstNames = async (page) => (await names(page)).map((name) => name.split(" ")[0]).join(" ");
const opened = (page) => page.locator("dialog[open] h1").textContent();

test("sorts by number, with work that has no mark last either way", async ({ open }) => {
  const page = await open(alone(CLASS));
  expect(await firstNames(page)).toBe("Abe Bea Cy Dov Zoë");
  await page.getByRole("button", { name: "Mark of 100" }).click();
  expect(await firstNames(page)).toBe("Dov Bea Zoë Abe Cy");
  await page.getByRole("button", { name: "Mark of 100" }).click();
  expect(await firstNames(page)).toBe("Abe Zoë Bea Dov Cy");
  expect(await page.locator("th[aria-sort=descending]").textContent()).toContain("Mark");
  await page.getByRole("button", { name: "shout" }).click();
  expect(await firstNames(page)).toBe("Bea Zoë Abe Dov Cy");
});

test("searches names and ids whatever their case, accents and order, within the filter", async ({ open }) => {
  const page = await open(alone(CLASS));
  await page.getByRole("searchbox").fill("o'varrin, ZOE");
  expect(await firstNames(page)).toBe("Zoë");
  expect(await page.locator("#shown").textContent()).toBe("1 of 5 students");
  await page.getByRole("searchbox").fill("03");
  expect(await firstNames(page)).toBe("Abe");
  await page.getByRole("combobox").selectOption("Needs a look");
  expect(await names(page)).toEqual([]);
  await page.getByRole("searchbox").fill("");
  expect(await firstNames(page)).toBe("Bea Cy");
});

test("shows a student's feedback by keyboard alone, with no feedback folder beside it", async ({ open }) => {
  const page = await open(alone(CLASS));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "Enter", "Tab");
  await page.keyboard.type("ll");
  await press("Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter");
  expect(await opened(page)).toBe("Bea Tolliver");
  expect(await page.getByRole("dialog").innerText()).toContain("Where do you count a try?");
  await press("ArrowRight", "ArrowRight");
  expect(await opened(page)).toBe("Abe Quillon");
  await press("Escape");
  await expect.poll(() => page.locator(":focus").textContent()).toBe("Abe Quillon");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("steps through the students who made one mistake", async ({ open }) => {
  const page = await open(alone(CLASS));
  const mistake = page.locator("#mistakes .items > li", { hasText: "A blank before the mark" });
  await mistake.getByRole("link", { name: "Bea Tolliver" }).click();
  await page.getByRole("button", { name: "Next" }).click();
  expect(await opened(page)).toBe("Zoë O’Varrin");
  expect(await page.locator("#position").textContent()).toBe("2 of 2");
});

test("a name under a mistake opens that mistake", async ({ open }) => {
  const page = await open(alone(CLASS), { viewport: { width: 900, height: 400 } });
  const mistake = page.locator("#mistakes .items > li", { hasText: WRONG_TURN.headline });
  await mistake.getByRole("link", { name: "Bea Tolliver" }).first().click();
  const shown = page.locator("dialog .asked-for h3");
  expect(await shown.innerText()).toContain(WRONG_TURN.headline);
  expect((await shown.boundingBox()).y).toBeLessThan(400);
  await page.getByRole("button", { name: "Next" }).click();
  expect([await opened(page), await shown.innerText()]).toEqual([
    "Dov Esterly",
    expect.stringContaining(WRONG_TURN.headline),
  ]);
});

test("leads to the full page and its line of code, with scripts on or off", async ({ open }) => {
  const files = { ...alone(CLASS), "feedback/04 #1.html": renderFeedbackPage(CLASS.submissions[0], CLASS, SUBMISSION) };
  for (const javaScriptEnabled of [true, false]) {
    const page = await open(files, { javaScriptEnabled });
    await page.locator("#table").getByRole("link", { name: "Zoë" }).click();
    if (javaScriptEnabled) await page.getByRole("link", { name: "Full page" }).click();
    await page.getByRole("link", { name: "echo.ts, line 2" }).click();
    expect(await page.locator(":target").innerText()).toMatch(
      /return word \+ " !";\s+1\. shout should end with a mark/,
    );
  }
});

test("keeps markup in names and output as text, and fits it on a phone", async ({ open }) => {
  const text = `</template></title></script>"'><img src=x onerror=alert(1)><!--${"W".repeat(200)}`;
  const { entry, submission } = studentWhoWrites(text);
  const roster = { filled: 1, withoutWork: [text], changedMarks: [{ id: text, from: text, to: text }] };
  const results = classOf([entry, ...CLASS.submissions], { title: text, warnings: [text], roster });
  const report = await open(alone(results), PHONE);
  await report.getByText("Example").first().tap();
  expect(await overflowOf(report)).toBe(0);
  await report.locator("#table a", { hasText: "onerror" }).tap();
  expect(await opened(report)).toBe(`${text}.`);
  expect(await overflowOf(report, "#panel")).toBe(0);

  const own = await open({ "own.html": renderFeedbackPage(entry, results, submission) }, PHONE);
  expect(await own.locator(".source code").textContent()).toBe(text);
  expect(await overflowOf(own)).toBe(0);
  expect([await report.locator("img").count(), await own.locator("img").count()]).toEqual([0, 0]);
});

test("runs no script but its own", async ({ open }) => {
  const page = await open(alone(CLASS));
  page.removeAllListeners("console");
  const refused = await page.evaluate(() => {
    const violation = new Promise((resolve) => document.addEventListener("securitypolicyviolation", resolve));
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    return document.title === "ran" ? "nothing" : violation.then((event) => event.effectiveDirective);
  });
  expect(refused).toBe("script-src-elem");
});

test.for(["light", "dark"])("has text of readable contrast in %s", async (colorScheme, { open }) => {
  const page = await open(alone(CLASS), { colorScheme });
  await page.locator("#table").getByRole("link", { name: "Bea" }).click();
  const { lowest, paper } = await page.evaluate(() => {
    const luminance = (colour) => {
      const [r, g, b] = colour.match(/[\d.]+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    const behind = (element) => {
      const colour = getComputedStyle(element).backgroundColor;
      return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : luminance(colour);
    };
    const texts = [...document.querySelectorAll("main *, dialog *")].filter((element) => element.textContent);
    const ratios = texts.map(
      (element) => (luminance(getComputedStyle(element).color) + 0.05) / (behind(element) + 0.05),
    );
    return { lowest: Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))), paper: behind(document.body) };
  });
  expect(lowest).toBeGreaterThan(4.5);
  expect(paper > 0.5 ? "light" : "dark").toBe(colorScheme);
});

test("keeps the table near the top, and working, with 1,000 students", async ({ open }) => {
  const entries = Array.from({ length: 1000 }, (_, index) =>
    student(`s${index}`, { shout: index % 2 ? KNOWN_MISTAKE : undefined, late: index % 5 === 0 }),
  );
  const page = await open(alone(classOf(entries)));
  expect((await page.locator("#students").boundingBox()).y).toBeLessThan(1500);
  await page.locator("#table thead button").first().click();
  expect((await names(page)).slice(0, 2)).toEqual(["s999", "s998"]);
  await page.locator("#search").fill("s777");
  await page.locator("#table tbody tr:not([hidden]) a").click();
  expect(await page.locator("#panel").innerText()).toContain("70 of 100");
});

const MANY = classOf(
  Array.from({ length: 60 }, (_, at) => student(`s${at}`, { shout: at % 2 ? KNOWN_MISTAKE : undefined, late: true })),
);

test("Back from a student's code returns to the same search, order, student and place", async ({ open }) => {
  const page = await open({ ...alone(MANY), "feedback/s12 #1.html": "<title>Code</title>" });
  await page.getByRole("searchbox").fill("s1");
  await page.getByRole("combobox").selectOption("Late");
  await page.getByRole("button", { name: "shout" }).dblclick();
  await page.locator("#mistakes .rest > summary").click();
  await page.locator("#table").getByRole("link", { name: "s10" }).click();
  await page.keyboard.press("ArrowRight");
  const place = async () => [
    await names(page),
    await opened(page),
    await page.evaluate(() => [scrollY, document.querySelectorAll("details[open]").length]),
    await page.locator("#search").inputValue(),
    await page.locator("#filter").inputValue(),
  ];
  const before = await place();
  expect(before.slice(1, 3)).toEqual(["s12", [expect.toSatisfy((top) => top > 0), 1]]);
  await page.getByRole("link", { name: "Full page" }).click();
  await page.waitForURL(/feedback/);
  await page.goBack();
  await expect.poll(place, { timeout: 10_000 }).toEqual(before);
  await page.keyboard.press("ArrowRight");
  expect(await opened(page)).toBe("s14");
});

test("the arrow keys go on working after the focus was on something in the panel", async ({ open }) => {
  const page = await open(alone(CLASS));
  await page.locator("#table").getByRole("link", { name: "Abe" }).click();
  await page.getByRole("link", { name: "Full page" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  expect(await opened(page)).toBe("Cy Dunmarrow");
});

test("a narrow window sorts by a part, and shows that part", async ({ open }) => {
  const page = await open(alone(CLASS), PHONE);
  await page.getByRole("combobox", { name: "Sort" }).selectOption("Sort by quiz");
  expect(await firstNames(page)).toBe("Bea Dov Abe Zoë Cy");
  expect(await page.locator("#table tbody tr:first-child td:visible").allTextContents()).toEqual(["20", "10"]);
  await page.getByRole("button", { name: "quiz" }).tap();
  expect(await firstNames(page)).toBe("Abe Zoë Bea Dov Cy");
  expect(await overflowOf(page)).toBe(0);
});

test("finds logins, those who handed nothing in, and a Chinese name in its usual order", async ({ open }) => {
  const people = [
    { id: "1", name: "雨桐 岑", aliases: ["1", "ycen95"] },
    { id: "2", name: "Sam Kest", aliases: ["2", "skest@example.edu"] },
    { id: "3", name: "Sam Kest", aliases: ["3", "samk"] },
  ];
  const roster = { filled: 2, withoutWork: ["Sam Kest (3)"], changedMarks: [] };
  const results = classOf(
    people.slice(0, 2).map(({ id, name }) => student(id, { name })),
    { roster },
  );
  const page = await open({ "report.html": renderReport(results, String, undefined, { people }) });
  const found = {
    岑雨桐: ["雨桐 岑"],
    ycen: ["雨桐 岑"],
    skest: ["Sam Kest"],
    samk: ["Sam Kest (3)"],
    "kest sam": ["Sam Kest", "Sam Kest (3)"],
  };
  for (const [words, expected] of Object.entries(found)) {
    await page.getByRole("searchbox").fill(words);
    expect(await names(page)).toEqual(expected);
  }
});

test("prints what is folded on the screen", async ({ open }) => {
  const page = await open(alone(MANY));
  const shown = () =>
    page.locator(":is(#mistakes, #needs-a-look) a").evaluateAll((links) => links.map((link) => link.checkVisibility()));
  expect(await shown()).toContain(false);
  await page.emulateMedia({ media: "print" });
  expect(await shown()).not.toContain(false);
});
