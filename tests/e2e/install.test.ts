import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { KIT, OUTSIDE_CI } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { PLAIN } from "../support/submissions.js";

const TEN_MINUTES = 600_000;

/** The kit as it stands, copied so that building the copy disturbs no other test. */
function copyOfKit(without) {
  const copy = scratchFolder();
  cpSync(KIT, copy, { recursive: true, filter: (path) => !without.includes(relative(KIT, path)) });
  return copy;
}

async function tarball() {
  const cwd = copyOfKit([".git", "node_modules", "marks"]);
  // dist/ is built already, and npm runs "prepare" when it packs even if told to ignore scripts.
  await execa("npm", ["pkg", "delete", "scripts.prepare"], { cwd });
  await execa("npm", ["pack"], { cwd });
  return join(
    cwd,
    readdirSync(cwd).find((name) => name.endsWith(".tgz")),
  );
}

async function gitUrl() {
  const cwd = copyOfKit([".git", "node_modules", "marks", "dist"]);
  const git = (...args) =>
    execa("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd });
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-gpg-sign", "--message", "The kit");
  return `git+${pathToFileURL(cwd)}`;
}

test.for([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])(
  "installed from %s, it grades each built-in assignment and a course's own",
  { timeout: TEN_MINUTES },
  async ([, source]) => {
    const cwd = scratchFolder({ "package.json": "{}" });
    const run = (command, ...args) => execa(command, args, { cwd, env: OUTSIDE_CI });
    const scoreOf = async (...args) =>
      JSON.parse((await run("npx", "--no", "--", "gradekit", "grade", ...args, "--json")).stdout).score;
    await run("npm", "install", "--no-audit", "--allow-git=all", await source());

    const installed = join(cwd, "node_modules/gradekit");
    const shipped = readdirSync(installed, { recursive: true }).filter((path) => !path.startsWith("node_modules"));
    expect(
      shipped.filter((path) => /^(tests.(support|e2e|grader)|(grader|dist)\b.*\.test\.[jt]s$)/.test(path)),
    ).toEqual([]);
    for (const { types } of Object.values(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).exports)) {
      expect(existsSync(join(installed, types ?? "LICENSE"))).toBe(true);
    }

    expect(await scoreOf("guess-the-word", scratchFolder({ "guess-the-word.ts": PLAIN }))).toBe(100);
    for (const id of readdirSync(join(KIT, "solution")))
      expect([id, await scoreOf(id, join(KIT, "solution", id))]).toEqual([id, 100]);
    await run("npx", "--no", "--", "gradekit", "new", "my-sums");
    // As in a later clone of the course, where no flag is given.
    await run("npm", "ci", "--no-audit");
    expect(await scoreOf("my-sums", "solution/my-sums")).toBe(100);
    expect((await run("npx", "--no", "--", "gradekit", "verify")).exitCode).toBe(0);
    expect((await execa("tsc", ["-p", cwd], { preferLocal: true, localDir: KIT, reject: false })).stdout).toBe("");
    expect((await run("npx", "--no", "--", "vitest", "run")).stdout).toContain("7 passed");
    await run("npx", "--no", "--", "gradekit", "handout", "my-sums", "--out", "handout");
    expect(readFileSync(join(cwd, "handout/README.md"), "utf8")).toContain("# My sums");
    await run("npx", "--no", "--", "gradekit", "page", "my-sums", "--out", "page.html");
    expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain("<title>My sums</title>");
  },
);
