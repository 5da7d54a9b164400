import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { entriesIn, FILE, ID, SOLUTION } from "../support/class-files.js";
import { gradekit } from "../support/cli.js";
import { filesIn } from "../support/marks.js";
import { copyOf, startReview } from "../support/review.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

const test = browserTest();

/** Loses the whole of `isValidGuess`, which is 10 points. */
const WRONG = SOLUTION.replace(/(function isValidGuess.*\n)/, "$1  return true;\n");

// An invented Blackboard class. Clocks in New York go back on the night after the deadline.
const ROSTER = `"Last Name","First Name","Username","Guess the Word [Total Pts: 55 Score] |1001"
"Ash","Ann","ann",""
"Birch","Bob","bob",""
"Cedar","Cy","cy",""
"Dogwood","Dee","dee",""
`;
const HANDED_IN = [
  ["ann", "2026-10-31-20-10-00", SOLUTION],
  ["bob", "2026-11-01-19-45-00", SOLUTION],
  ["cy", "2026-11-03-11-00-00", SOLUTION],
  ["dee", "2026-10-30-09-00-00", WRONG],
];
const POLICY = `due: 2026-10-31 20:00
timeZone: America/New_York
graceMinutes: 15
percentPerDay: 5
attempt: best
extensions:
  cy: 2026-11-03 12:00
byHand:
  style:
    points: 10
    rubric:
      clear: { points: 0, text: Clear }
      names: { points: -4, text: Unclear names }
`;

const downloadOf = (attempts) =>
  zipSync(
    Object.fromEntries(attempts.map(([id, time, code]) => [`Words_${id}_attempt_${time}_${FILE}`, strToU8(code)])),
  );

function course(policy = POLICY) {
  const cwd = scratchFolder({ "class.zip": downloadOf(HANDED_IN), "roster.csv": ROSTER, "policy.yaml": policy });
  const batch = (flags = [], TZ = "Asia/Tokyo") =>
    gradekit(["batch", ID, "class.zip", "--roster", "roster.csv", "--out", "marks", ...flags], { cwd, env: { TZ } });
  return { cwd, marks: join(cwd, "marks"), batch };
}

function uploadIn(folder) {
  const rows = readFileSync(join(folder, "upload.csv"), "utf8").trim().split(/\r?\n/).slice(1);
  return Object.fromEntries(rows.map((row) => JSON.parse(`[${row}]`).slice(-2)));
}

test("late work, an extension, two markers, a resubmission and a regrade lead to the right upload", async ({
  open,
}) => {
  const { cwd, marks, batch } = course();
  expect((await batch(["--policy", "policy.yaml"])).exitCode).toBe(0);
  expect(uploadIn(marks)).toEqual({});

  async function mark(folder, share, keys) {
    const { address, stop } = await startReview(folder, ["--as", `Marker ${share}`, "--share", `${share}/2`]);
    const page = await open(address);
    await page.locator("main h2").waitFor();
    for (const key of keys) {
      await page.keyboard.type(key);
      await page.locator("main:not([aria-busy=true])").waitFor();
    }
    await page.getByText("Everybody is marked.").waitFor();
    expect((await stop()).exitCode).toBe(0);
    await page.close();
  }
  const copy = copyOf(marks);
  await mark(marks, 1, "1n2n");
  expect(uploadIn(marks)).toEqual({ ann: "55", cy: "53" });
  await mark(copy, 2, "2n1n");
  expect((await gradekit(["review", marks, "--join", copy])).exitCode).toBe(0);
  // Out of 110, and halved. Bob's one day of 25 hours costs 5.5.
  expect(uploadIn(marks)).toEqual({ ann: "55", bob: "50.25", cy: "53", dee: "50" });

  const again = [
    ["dee", "2026-11-01-08-00-00", SOLUTION],
    ["ann", "2026-11-02-08-00-00", WRONG],
  ];
  writeFiles(cwd, { "class.zip": downloadOf([...HANDED_IN, ...again]) });
  writeFileSync(join(marks, "overrides.csv"), "student,part,mark,reason\nbob,total,plus 2,Appeal\n");
  expect((await batch([], "America/Los_Angeles")).exitCode).toBe(0);
  expect(uploadIn(marks)).toEqual({ ann: "55", bob: "51.25", cy: "53", dee: "52.25" });
  const { ann, dee } = entriesIn(marks);
  expect([ann.doubts, dee.doubts]).toEqual([[], [expect.stringContaining("style")]]);
  const page = readFileSync(join(marks, "feedback", "Bob-Birch-bob.html"), "utf8");
  expect(page).toMatch(/Unclear names.*1 day late.*Appeal|1 day late.*Appeal.*Unclear names/s);

  const before = filesIn(marks);
  writeFiles(cwd, { "policy.yaml": POLICY.replace("percentPerDay", "percentPerDya") });
  const refused = await batch(["--policy", "policy.yaml"]);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("policy.yaml, line 4:") });
  expect(filesIn(marks)).toEqual(before);
}, 240_000);

test("shards carry the policy, and it can keep hidden inputs from students", async () => {
  const { cwd, marks, batch } = course("hideHiddenInputs: true\ndue: 2026-10-31 20:00\npercentPerDay: 10\n");
  const wrong = SOLUTION.replace('guess <= "z"', 'guess <= "{"');
  writeFiles(cwd, { "class.zip": downloadOf([HANDED_IN[1], ["dee", "2026-10-30-09-00-00", wrong]]) });
  for (const shard of [1, 2]) await batch(["--policy", "policy.yaml", "--shard", `${shard}/2`, "--out", `s${shard}`]);
  expect((await gradekit(["merge", "s1", "s2", "--out", "marks"], { cwd })).exitCode).toBe(0);
  expect(uploadIn(marks).bob).toBe("49.5");
  const shows = (file) =>
    /isValidGuess\(.{0,60}\{/.test(readFileSync(join(marks, file), "utf8").replace(/<[^>]*>|\(guess/g, ""));
  expect(["report.html", "feedback/Dee-Dogwood-dee.html"].map(shows)).toEqual([true, false]);
}, 240_000);
