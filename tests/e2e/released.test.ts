import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gradekit, KIT } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

/** Each folder is a course, an invented class, its marks and two shards, as the commit of that name left them. */
const RELEASES = join(KIT, "tests/released");

const resultsIn = (folder) => JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));

function fieldsOf(value, path = "") {
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, Array.isArray(value) ? path : `${path}.${key}`));
}

function marksOf({ submissions }) {
  return submissions.map(({ id, score, decisions, comments, parts }) => ({
    id,
    score,
    decisions,
    comments,
    checks: parts.flatMap(({ checks }) => checks.map((check) => [check.id, check.points, check.passed])),
  }));
}

describe.for(readdirSync(RELEASES))("what release %s stored", (release) => {
  test.for([
    ["marks", "batch tally class"],
    ["merged", "merge shards/1 shards/2 --overrides marks/overrides.csv"],
  ])("gives the same %s, with every field", async ([out, command]) => {
    const cwd = scratchFolder();
    cpSync(join(RELEASES, release), cwd, { recursive: true });
    expect(await gradekit([...command.split(" "), "--out", out], { cwd })).toMatchObject({ exitCode: 0, stderr: "" });
    const [stored, now] = [join(RELEASES, release, "marks"), join(cwd, out)];
    // Shards lack the marking by hand, so a release that had some also kept what merging gave.
    const merged = join(RELEASES, release, "shards/merged.json");
    const before =
      out === "merged" && existsSync(merged) ? JSON.parse(readFileSync(merged, "utf8")) : resultsIn(stored);
    expect(marksOf(resultsIn(now))).toEqual(marksOf(before));
    expect(fieldsOf(resultsIn(now))).toEqual(expect.arrayContaining(fieldsOf(before)));
    expect(readFileSync(join(now, "overrides.csv"))).toEqual(readFileSync(join(stored, "overrides.csv")));
    expect(readdirSync(now)).not.toContain("edited");
  });

  test("has a shard that is not joined with one of today's, whose marks may follow other rules", async () => {
    const cwd = scratchFolder();
    cpSync(join(RELEASES, release), cwd, { recursive: true });
    const batch = await gradekit(["batch", "tally", "class", "--shard", "2/2", "--out", "today"], { cwd });
    expect(batch).toMatchObject({ exitCode: 0, stderr: "" });
    expect(await gradekit(["merge", "shards/1", "today", "--out", "all"], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/different versions of gradekit.*Grade them all alike/),
    });
  });
});

test("total is the whole mark, also where a part has that name", async () => {
  const cwd = scratchFolder();
  cpSync(join(RELEASES, "ac09314"), cwd, { recursive: true });
  const rows = [
    "student,part,mark,reason",
    "ann,total,minus 10,Late",
    "bob,part:total,15,Nearly",
    "cy,total,70,Agreed",
  ];
  writeFileSync(join(cwd, "marks/overrides.csv"), rows.join("\n"));
  const { stdout } = await gradekit(["batch", "tally", "class", "--out", "marks"], { cwd });
  expect(stdout.replace(/\s+/g, " ")).toContain("For the part of that name, write part:total.");
  const { submissions } = resultsIn(join(cwd, "marks"));
  expect(
    submissions.map(({ score, parts, decisions }) => [score, parts[0].score, ...decisions.map(({ target }) => target)]),
  ).toEqual([
    [90, 40, "total"],
    [75, 15, "part:total"],
    [70, 40, "total"],
  ]);
  expect(readFileSync(join(cwd, "marks/gradebook.csv"), "utf8")).toContain("id,name,total,out of,part:total,run,");
  expect(readFileSync(join(cwd, "marks/feedback/bob.html"), "utf8")).toContain("Changed the part &quot;total&quot;");
});

test.for([
  ["grade", "--json --result --junit"],
  ["batch", "--out --roster --column --map --overrides --shard --workers"],
  ["merge", "--out --overrides"],
  ["play", "--seed"],
  ["handout", "--out --all-checks"],
  ["new", "--help"],
  ["starter", "--force"],
  ["verify", "--help"],
  ["mark-pr", "--release-hidden --dry-run --result"],
  ["export gradescope", "--out --hidden-checks"],
])("%s keeps its flags", async ([command, flags]) => {
  const { stdout } = await gradekit([...command.split(" "), "--help"]);
  expect(stdout).toContain(`Usage: gradekit ${command}`);
  expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags.split(" ")));
});

test.for([
  ["gradekit", ["defineAssignment", "converse", "seededRandom"]],
  ["gradekit/scanner", ["Scanner"]],
  ["gradekit/vitest", ["gradekit"]],
])("%s keeps its exports", async ([name, exported]) => {
  expect(Object.keys(await import(name))).toEqual(expect.arrayContaining(exported));
});
