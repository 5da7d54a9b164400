import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { assignmentsIn } from "../../../../grader/course/find-course.js";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { handoutFiles } from "../../../../grader/targets/handout/files.js";
import { leaksIn } from "../../../../grader/verify/leaks.js";
import { KIT } from "../../../support/cli.js";

const squeezed = (text) => text.replace(/[\s\\]+/g, "");

describe.for(assignmentsIn(KIT))("the handout of %s", (id) => {
  const titles = [...readFileSync(join(KIT, "tests", id, "hidden.spec.ts"), "utf8").matchAll(/"(should [^"]+)"/g)].map(
    ([, title]) => title,
  );
  const textOf = (files) => [...files.values()].map((content) => Buffer.from(content).toString()).join("\n");

  async function functionsOfSolutionIn(files) {
    const { solution, graded } = await loadAssignment(id);
    const source = Object.values(solution.files)
      .join("\n")
      .replace(/^import .*/gm, "");
    const all = squeezed(textOf(files));
    return [source, transformSync(source, { loader: "ts" }).code].flatMap((form) =>
      graded.filter((name) =>
        all.includes(squeezed(new RegExp(`(?:function|class) ${name}\\b.*?\\n\\}`, "s").exec(form)[0])),
      ),
    );
  }

  test("holds no solution, no hidden spec, no archive, no source map and no path of the teacher's", async () => {
    const files = await handoutFiles(id);
    const text = textOf(files);
    expect(await functionsOfSolutionIn(files)).toEqual([]);
    expect(titles.filter((title) => text.includes(`"${title}"`))).toEqual([]);
    expect(await leaksIn(files, await loadAssignment(id))).toEqual([]);
    expect([...files.keys()].filter((path) => /\.(map|zip|tgz|gz|tar)$/.test(path))).toEqual([]);
    expect(text).not.toContain(KIT);
  });

  test("is at most 30 files, and installs few packages, each at one version and none by a link", async () => {
    const files = await handoutFiles(id);
    expect(files.size).toBeLessThanOrEqual(30);
    const { dependencies } = JSON.parse(files.get("package.json"));
    const { "": own, ...locked } = JSON.parse(files.get("package-lock.json")).packages;
    expect(own.dependencies).toEqual(dependencies);
    for (const [name, version] of Object.entries(dependencies))
      expect(locked[`node_modules/${name}`].version).toBe(version);
    expect(Object.values(locked).filter(({ integrity, resolved }) => !integrity || resolved)).toEqual([]);
    expect(Object.keys(locked).filter((path) => /hono|preact|luxon|dolos|esbuild/.test(path))).toEqual([]);
    expect(JSON.parse(files.get(".devcontainer/devcontainer.json")).postCreateCommand).toBe("npm install");
  });

  test("for self-study has the hidden specs, and still no solution", async () => {
    const files = await handoutFiles(id, { allChecks: true });
    expect(titles.length).toBeGreaterThan(0);
    expect(titles.filter((title) => !textOf(files).includes(title))).toEqual([]);
    expect(await functionsOfSolutionIn(files)).toEqual([]);
  });

  test("has a README with the commands, every part's points, where to hand in and what to do if it does not start", async () => {
    const readme = (await handoutFiles(id)).get("README.md");
    for (const { id: part, points } of (await loadAssignment(id)).parts)
      expect(readme).toMatch(new RegExp(`${part}\`? \\| ${points} \\|`));
    for (const words of ["npm install", "## Hand in", "## If it does not start", "npm.cmd", "Codespaces"])
      expect(readme).toContain(words);
    expect(readme).not.toContain("<!--");
  });
});
