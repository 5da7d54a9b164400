import { expect } from "vitest";
import { browserTest, overflowOf } from "../../../support/browser.js";
import { courseOf } from "../../../support/javascript-course.js";
import { scratchFolder } from "../../../support/scratch.js";
import { studentIn } from "../../../support/student-page.js";
import { append, body, edited, PLAIN } from "../../../support/submissions.js";

const test = browserTest();

const FIRST_ONLY = edited(PLAIN, ["found = true;", "return true;"]);

test("by keyboard alone: a check marks the wrong line, and its recording goes forward and back", async ({ open }) => {
  const { tab, write, idle, pane } = await studentIn(open, "guess-the-word");
  const pressAll = async (...keys) => {
    for (const key of keys) await tab.keyboard.press(key).then(idle);
  };
  const focused = () => tab.evaluate(() => document.activeElement.textContent);
  await write(FIRST_ONLY);
  await pressAll("ControlOrMeta+Enter");
  expect(await tab.getByRole("status").innerText()).toMatch(/^[\d.]+ of 100/);
  expect(await tab.locator(".wrong-line").allInnerTexts()).toEqual(["      return true;"]);

  await pressAll("Escape", "Tab");
  expect(await focused()).toBe("Feedback");
  await pressAll("Tab", "Tab", "Tab", "Tab");
  expect(await focused()).toBe("See it line by line");
  await pressAll("Enter", "End");
  expect(await tab.locator(".lit-line").innerText()).toContain("return true;");
  const guesses = () => pane.getByRole("row", { name: /^guesses/ }).innerText();
  const atTheEnd = await guesses();
  await pressAll("ArrowLeft", "ArrowLeft");
  expect(await tab.locator(".lit-line").innerText()).toContain("if (word[i] === guess)");
  expect([await guesses(), atTheEnd]).toEqual([
    expect.stringContaining("[0, 0, 0, 1"),
    expect.stringContaining("[1, 0, 0, 1"),
  ]);

  await write(PLAIN);
  expect(await tab.locator(".wrong-line, .lit-line").count()).toBe(0);
});

test("the editor has type errors and completions, and provided files cannot be changed", async ({ open }) => {
  const { tab, write, editor } = await studentIn(open, "guess-the-word");
  await write('import { Scanner } from "./scanner.js";\nconst lives: number = "ten";\n');
  await tab.locator(".cm-lintRange-error", { hasText: "lives" }).hover();
  await tab.getByText("Type 'string' is not assignable to type 'number'.").waitFor();
  await tab.keyboard.type("new Scanner().nextL");
  await tab.getByRole("option", { name: "nextLine", exact: true }).click();
  expect(await editor.innerText()).toContain("new Scanner().nextLine");

  await write("mine", "words.ts");
  expect(await editor.innerText()).toContain("getRandomWord");
});

test("Run plays a game to its end, the same one again for the same number", async ({ open }) => {
  const { tab, write, press, enter } = await studentIn(open, "guess-the-word");
  const log = () => tab.getByRole("log").innerText();
  await write(PLAIN);
  await tab.getByRole("tab", { name: "Console" }).click();
  await tab.getByLabel("With the number").fill("7");
  await press("Run");
  await enter("long", ..."zzzzzzzzzz");
  const [, word] = /Too long\..*Out of lives\. It was (\w+)/s.exec(await log());
  await press("Run");
  await enter(...new Set(word));
  expect(await log()).toContain("You win!");
  expect(await tab.getByLabel("Input for the program").count()).toBe(0);
});

test("Run shows the files that code writes, the end of input, a crash, and what it prints as text", async ({
  open,
}) => {
  const { tab, write, press, enter, pane } = await studentIn(open, "word-count");
  await write(`import { readFileSync, writeFileSync } from "node:fs";
console.log("<img src=x onerror=alert(1)>", Math.random());
writeFileSync("out.txt", readFileSync(0, "utf8").toUpperCase());
null.length;`);
  await press("Run");
  const first = await tab.getByRole("log").innerText();
  await enter("quiet");
  await press("End input");
  expect(first).toContain("<img src=x onerror=alert(1)> 0.");
  expect(await pane.innerText()).toContain(first.trim());
  expect(await pane.innerText()).toMatch(/crashed.*line 4.*It wrote out\.txt\s+QUIET/s);
});

test("endless code never freezes the page, and can be stopped", async ({ open }) => {
  const { tab, write, button, check, press, pane, idle, editor } = await studentIn(open, "guess-the-word");
  await write(edited(PLAIN, body("play", "for (;;);")));
  await press("Run");
  expect(await pane.innerText()).toContain("never finishes");
  await tab.evaluate(() => document.querySelector("header button").click());
  await button("Stop").dispatchEvent("click");
  await idle();
  expect(await tab.getByRole("status").innerText()).toBe("Not checked yet");
  await write(edited(PLAIN, append("// still here")));
  expect(await editor.innerText()).toContain("still here");
  expect(await check()).toContain("100 of 100");
});

test("a recursion that only a browser has no room for is told as the page's limit", async ({ open }) => {
  const { write, check, pane } = await studentIn(open, "guess-the-word");
  const deep =
    'const down = (n: number): boolean => (n ? down(n - 1) : guess >= "a" && guess <= "z"); return down(3000);';
  await write(edited(PLAIN, body("isValidGuess", deep)));
  await check();
  expect(await pane.getByRole("article").first().innerText()).toMatch(/^This may be the page's limit/);
});

test("nothing in a task runs or loads, and the page may ask the network for nothing", async ({ open }) => {
  const task = `# Task </script>\n\n<script>window.ran = 1</script>\n\n<img src=x onerror="window.ran = 1"> <kbd>Enter</kbd>
[here](javascript:window.ran=1) ![a chart](https://example.com/chart.png) <!-- a private note --> Run \`npm test\`.`;
  const spec =
    'import { one } from "../../solution/task/task.js";\ndescribe("one", () => test("is 1", () => expect(one()).toBe(1)));';
  const files = { "solution/task/task.js": "export function one() { return 1; }", "assignments/task/handout.md": task };
  const course = scratchFolder(courseOf('parts: [{ id: "one", points: 1 }]', spec, files));
  const { tab } = await studentIn(open, "task", { course });
  const shown = tab.getByRole("region", { name: "Task" });
  expect(await shown.innerText()).toMatch(/<script>window.ran = 1<\/script>.*<img .*Picture: a chart\s+Run Check\./s);
  expect(await shown.locator("script, img, [href^=javascript]").count()).toBe(0);
  expect(await shown.locator("kbd").innerText()).toBe("Enter");
  expect(await tab.evaluate(() => window.ran)).toBeUndefined();
  const policy = await tab.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; .*script-src 'sha256-[^']+' 'unsafe-eval';/);
  expect(policy).not.toMatch(/http|\*|'self'|connect-src/);
});

test("on a tablet the task is a pane, and nothing has to be scrolled sideways", async ({ open }) => {
  const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true };
  const { tab, check, sees } = await studentIn(open, "guess-the-word", tablet);
  await sees("You are going to write a word game");
  await check();
  await sees("isValidGuess is not written yet");
  expect([await overflowOf(tab), await overflowOf(tab, "#pane")]).toEqual([0, 0]);
});
