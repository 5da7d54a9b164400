import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { CANVAS_CLASS, ID } from "../support/class-files.js";
import { gradekit, KIT } from "../support/cli.js";
import { linkedCourse, OFFLINE } from "../support/linked-course.js";
import { filesIn } from "../support/marks.js";
import { scratchFolder } from "../support/scratch.js";

const { jobs } = parse(readFileSync(join(KIT, "templates/workflows/grade-class.yml"), "utf8"));

/** What the actions do with files. An artifact starts at the last folder before its path's first wildcard. */
function act(action, { name, path, pattern }, { course, workspace, artifacts }) {
  if (action.startsWith("actions/checkout@")) cpSync(course, workspace, { recursive: true });
  if (action.startsWith("actions/upload-artifact@")) {
    const [root, file] = path.split("/*/");
    const wanted = file ? readdirSync(root).map((folder) => join(folder, file)) : ["."];
    for (const one of wanted) cpSync(join(root, one), join(artifacts, name, one), { recursive: true });
  }
  if (action.startsWith("actions/download-artifact@")) {
    const names = readdirSync(artifacts).filter((artifact) => artifact.startsWith(pattern.replace(/\*$/, "")));
    for (const artifact of names) cpSync(join(artifacts, artifact), path, { recursive: true });
  }
}

/** Runs a job on a machine of its own, and gives what it wrote to `GITHUB_OUTPUT`. */
async function runJob(job, given, places = {}) {
  const [workspace, temp] = [scratchFolder(), scratchFolder({ output: "" })];
  const context = { runner: { temp }, github: { event: { repository: { private: true } } }, ...given };
  const lookUp = (_, name) => name.split(".").reduce((within, key) => within[key], context) ?? "";
  const fill = (values = {}) =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [key, String(value).replace(/\$\{\{ (.+?) \}\}/g, lookUp)]),
    );
  for (const step of job.steps) {
    const env = { ...OFFLINE, RUNNER_TEMP: temp, GITHUB_OUTPUT: join(temp, "output"), ...fill(step.env) };
    if (step.uses) act(step.uses, fill(step.with), { ...places, workspace });
    else await execa("bash", ["-eo", "pipefail", "-c", step.run], { cwd: workspace, env });
  }
  return readFileSync(join(temp, "output"), "utf8");
}

describe.skipIf(process.platform === "win32")("the matrix workflow", () => {
  test("gives what one run gives, byte for byte", async () => {
    const course = await linkedCourse({
      ...CANVAS_CLASS,
      "my marks.csv": "student,part,mark,reason\n102,play,7.5,Tried\n104,total,9,Paper\n",
      "term.yaml": "bonus: [{ student: 101, points: 1, reason: Found a fault }]",
    });
    const places = { course, artifacts: scratchFolder() };
    const inputs = {
      assignment: ID,
      download: "download.zip",
      roster: "roster.csv",
      overrides: "my marks.csv",
      policy: "term.yaml",
      shards: "3",
    };
    const shards = JSON.parse((await runJob(jobs.plan, { inputs })).replace("shards=", ""));
    expect(shards).toEqual([1, 2, 3]);
    await Promise.all(shards.map((shard) => runJob(jobs.grade, { inputs, matrix: { shard } }, places)));
    await runJob(jobs.merge, { inputs }, places);

    const flags = ["--roster", "roster.csv", "--overrides", "my marks.csv", "--policy", "term.yaml", "--out", "one"];
    await gradekit(["batch", ID, "download.zip", ...flags], { cwd: course });
    const merged = filesIn(join(places.artifacts, "marks"), "latin1");
    expect(merged["upload.csv"]).toContain("3.75");
    expect(merged).toEqual(filesIn(join(course, "one"), "latin1"));

    rmSync(join(places.artifacts, "shard-2"), { recursive: true });
    await expect(runJob(jobs.merge, { inputs }, places)).rejects.toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Shard 2/3 is missing"),
    });
  });

  test.for(["0", "257", "two", "08"])("refuses %s machines", async (shards) => {
    await expect(runJob(jobs.plan, { inputs: { shards } })).rejects.toMatchObject({
      stdout: expect.stringContaining("from 1 to 256"),
    });
  });

  test("refuses a public repository", async () => {
    const given = { inputs: { shards: "2" }, github: { event: { repository: { private: false } } } };
    await expect(runJob(jobs.plan, given)).rejects.toMatchObject({ stdout: expect.stringContaining("is public") });
  });
});
