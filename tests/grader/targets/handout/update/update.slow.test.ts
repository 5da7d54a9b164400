import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handoutFiles } from "../../../../../grader/targets/handout/files.js";
import { updateHandout } from "../../../../../grader/targets/handout/update/update.js";
import { scratchFolder, writeFiles } from "../../../../support/scratch.js";
import { FARES, HANDOUT, PUBLIC } from "../../../../support/verify-course.js";

const SCANNER = "assignments/fares/scanner.ts";
const FIXED = {
  [HANDOUT]: `${FARES[HANDOUT]}\nA fixed sentence.\n`,
  [PUBLIC]: `${FARES[PUBLIC]}\nconsole.assert(true, "a fixed check");\n`,
  [SCANNER]: `// Fixed.\n${FARES[SCANNER]}`,
};

/** A course, and a handout of it in which someone has written `changes`. */
async function handedOut(changes = {}, options = {}) {
  const from = scratchFolder(FARES);
  const folder = scratchFolder({
    ...Object.fromEntries(await handoutFiles("fares", { from, ...options })),
    ...changes,
  });
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const update = async (more) => (await updateHandout(folder, { from, ...more })).join("\n");
  return { from, folder, read, update };
}

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => lstatSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "latin1")]));
}

test("fixed checks, text and provided files arrive, the student's files stay, and a second update does nothing", async () => {
  const own = { "fares.ts": "my work\r\n", "helper.ts": "mine", ".gradekit/notes.txt": "mine too" };
  const { from, folder, read, update } = await handedOut({ ...own, ".gradekit/main.js": "an older runtime" });
  writeFiles(from, FIXED);
  expect(await update()).toMatch(/^Updated .* from fares in .*: \.gradekit, README\.md and scanner\.ts\.$/);
  expect(read("README.md")).toContain("A fixed sentence.");
  expect(read(".gradekit/checks.cjs")).toContain("a fixed check");
  expect(read(".gradekit/checks.cjs")).not.toContain("hidden.spec");
  expect(read(".gradekit/main.js")).toContain("Watching for changes");
  expect(read("scanner.ts")).toBe(FIXED[SCANNER]);
  expect(Object.keys(own).map(read)).toEqual(Object.values(own));
  expect(existsSync(join(folder, ".gradekit/replaced"))).toBe(false);
  expect(await update()).toContain("is up to date");
});

test("a changed file of ours stays until there is a newer one, and is then kept as a copy", async () => {
  const { from, folder, read, update } = await handedOut({ "scanner.ts": "// my notes" });
  const readme = read("README.md").replace("Hand in `fares.ts`.", "Put it in the box in room 4.");
  writeFiles(folder, { "README.md": readme });
  await update();
  expect([read("scanner.ts"), read("README.md")]).toEqual(["// my notes", readme]);
  writeFiles(from, { ...FIXED, [HANDOUT]: `${FIXED[HANDOUT].replace(/^# .*/m, "# New title")}` });
  expect(await update()).toContain("the old README.md and scanner.ts can be found in");
  expect(read("README.md")).toMatch(/A fixed sentence.*box in room 4.*If it does not start/s);
  expect(read(".gradekit/replaced/1/scanner.ts")).toBe("// my notes");
  expect(read(".gradekit/replaced/1/README.md")).toBe(readme);
});

describe("a handout of the first release", () => {
  const FIRST_RELEASE = {
    ".gradekit/assignment.json": JSON.stringify({
      id: "fares",
      fileName: "fares.ts",
      starter: "a stub",
      provided: { "scanner.ts": "// as it was\n" },
    }),
    ".gradekit/dist/student/main.js": "",
    ".gradekit/package.json": '{ "name": "gradekit" }',
    ".gitignore": "node_modules/\n.env\n",
    "README.md": "# Fares\n\n## Hand in\n\nBy Friday.\n\n## Marks\n",
    "package.json": JSON.stringify({
      name: "fares",
      scripts: { test: "node .gradekit/dist/student/main.js test", mine: "echo mine" },
      dependencies: { gradekit: "file:.gradekit", chalk: "^5.0.0" },
    }),
    "package-lock.json": '{ "packages": { "node_modules/gradekit": { "resolved": ".gradekit", "link": true } } }',
    "scanner.ts": "// as it was\r\n",
    "fares.ts": "my work",
  };

  test("loses its link, lock and runtime, and keeps what was added to it", async () => {
    const [from, folder] = [scratchFolder(FARES), scratchFolder(FIRST_RELEASE)];
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(join(folder, ".gradekit"), join(folder, "node_modules/gradekit"), "junction");
    expect((await updateHandout(folder, { from })).join()).toContain("npm install again");
    const read = (path) => readFileSync(join(folder, path), "utf8");
    const { scripts, dependencies } = JSON.parse(read("package.json"));
    expect(scripts).toMatchObject({ test: "node .gradekit/main.js test", mine: "echo mine" });
    expect([dependencies.gradekit, dependencies.chalk]).toEqual([undefined, "^5.0.0"]);
    expect(read("package-lock.json")).not.toContain('"link"');
    expect(readdirSync(join(folder, "node_modules"))).toEqual([]);
    expect(existsSync(join(folder, ".gradekit/dist"))).toBe(false);
    expect(read(".gitignore")).toBe("node_modules/\n.env\n.DS_Store\n");
    expect(read("README.md")).toContain("## Hand in\n\nBy Friday.\n\n## If it");
    expect([read("fares.ts"), read("scanner.ts")]).toEqual(["my work", FARES[SCANNER]]);
  });

  test("never has a file that the student added taken over, and gets no starter in place of a moved one", async () => {
    const container = ".devcontainer/devcontainer.json";
    const [from, folder] = [scratchFolder(FARES), scratchFolder({ ...FIRST_RELEASE, [container]: "{}" })];
    rmSync(join(folder, "fares.ts"));
    await updateHandout(folder, { from });
    expect((await updateHandout(folder, { from })).join()).toContain(`${container} is the student's`);
    expect(readFileSync(join(folder, container), "utf8")).toBe("{}");
    expect(existsSync(join(folder, "fares.ts"))).toBe(false);
  });
});

test("a handout for self-study keeps its hidden checks", async () => {
  const { from, read, update } = await handedOut({}, { allChecks: true });
  writeFiles(from, FIXED);
  await update();
  expect(read(".gradekit/checks.cjs")).toMatch(/a fixed check/);
  expect(read(".gradekit/checks.cjs")).toContain("hidden.spec");
});

test.for([
  [
    "only claims to be for self-study",
    { ".gradekit/checks.cjs": "exports.specs = [{ hidden: true }];" },
    "--all-checks",
  ],
  ["has a damaged record", { ".gradekit/assignment.json": "{" }, "is damaged"],
  ["is of another assignment", {}, "is a handout of fares, and not of other", { id: "other" }],
])("a handout that %s is refused, and left as it is", async ([, changes, message, options]) => {
  const { folder, update } = await handedOut(changes);
  const before = contentsOf(folder);
  await expect(update(options)).rejects.toThrow(message);
  expect(contentsOf(folder)).toEqual(before);
});

test("nothing is written through a link, or to a folder that is no handout", async () => {
  const { folder, update } = await handedOut();
  const elsewhere = scratchFolder();
  rmSync(join(folder, ".vscode"), { recursive: true });
  symlinkSync(elsewhere, join(folder, ".vscode"), "junction");
  await expect(update()).rejects.toThrow("is a link");
  await expect(updateHandout(elsewhere, {})).rejects.toThrow("is not a handout");
  expect(readdirSync(elsewhere)).toEqual([]);
});
