import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";
import { git } from "./git-repository.js";
import { scratchFolder } from "./scratch.js";

/** Only the forms of expression that the kit's workflows use: a name, or `name && 'a' || 'b'`. */
function evaluate(expression, context) {
  const [, name, ifTrue, ifFalse] = expression.match(/^([\w.-]+)(?: && '(\w+)' \|\| '(\w*)')?$/) ?? [];
  if (!name) throw new Error(`Cannot evaluate ${expression}`);
  const value = name.split(".").reduce((within, key) => within?.[key], context);
  if (ifTrue) return value ? ifTrue : ifFalse;
  return String(value ?? "");
}

function filled(values = {}, context) {
  const fill = (value) => String(value).replace(/\$\{\{ (.+?) \}\}/g, (_, expression) => evaluate(expression, context));
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fill(value)]));
}

function act(action, inputs, { repository, workspace, artifacts }) {
  if (action === "actions/checkout") {
    git(workspace, ["clone", "--quiet", repository, "."]);
    if (inputs.ref) git(workspace, ["checkout", "--quiet", inputs.ref]);
  } else if (action === "actions/upload-artifact") {
    for (const path of inputs.path.split("\n").filter(existsSync))
      artifacts[basename(path)] = readFileSync(path, "utf8");
  } else if (action !== "actions/setup-node") {
    throw new Error(`No stand-in for ${action}`);
  }
}

/** Runs the steps of a workflow's one job as GitHub's runner would, on a clone of the local git `repository`. */
export async function runWorkflow(file, repository, { env = {}, ...given } = {}) {
  const [job] = Object.values(parse(readFileSync(file, "utf8")).jobs);
  const workspace = scratchFolder();
  const temp = scratchFolder({ "summary.md": "" });
  const context = { runner: { temp }, ...given };
  const summaryFile = join(temp, "summary.md");
  const runner = {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: workspace,
    GITHUB_STEP_SUMMARY: summaryFile,
    RUNNER_TEMP: temp,
  };
  const run = { failedStep: undefined, log: "", artifacts: {} };
  for (const step of job.steps) {
    if (run.failedStep && !step.if?.includes("!cancelled()")) continue;
    if (step.uses) {
      act(step.uses.split("@")[0], filled(step.with, context), { repository, workspace, artifacts: run.artifacts });
      continue;
    }
    const options = {
      cwd: workspace,
      all: true,
      reject: false,
      env: { ...runner, ...env, ...filled(step.env, context) },
    };
    const { all, failed } = await execa("bash", ["-e", "-c", step.run], options);
    run.log += `${all}\n`;
    if (failed) run.failedStep = step.name;
  }
  return { ...run, summary: readFileSync(summaryFile, "utf8") };
}
