import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { publishToCi } from "../../../../grader/report/ci/publish.js";
import { failing, failureQuoting, passing, resultOf } from "../../../support/checked-result.js";
import { awkwardText, commandsIn } from "../../../support/github-text.js";
import { propertyRuns } from "../../../support/property.js";
import { scratchFolder } from "../../../support/scratch.js";

const RESULT = resultOf({ double: [failing("doubles", { location: { file: "invented.ts", line: 4 }, hint: "Why?" })] });
let workspace: string;

beforeEach(() => {
  workspace = scratchFolder({ "summary.md": "An earlier step\n", "src/invented.ts": "" });
  vi.stubEnv("GITHUB_ACTIONS", "true");
  vi.stubEnv("GITHUB_WORKSPACE", workspace);
  vi.stubEnv("GITHUB_STEP_SUMMARY", join(workspace, "summary.md"));
});

afterEach(() => {
  vi.unstubAllEnvs();
});

function publish(result, options) {
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      printed[stream] += text;
      return true;
    });
  }
  try {
    publishToCi(result, { text: "feedback", folder: join(workspace, "src"), ...options });
  } finally {
    vi.restoreAllMocks();
  }
  return { ...printed, summary: readFileSync(join(workspace, "summary.md"), "utf8") };
}

test("outside GitHub Actions it only prints the text", () => {
  vi.stubEnv("GITHUB_ACTIONS", "");
  expect(publish(RESULT)).toEqual({ stdout: "feedback\n", stderr: "", summary: "An earlier step\n" });
});

test("on GitHub Actions it annotates the student's line and adds to the summary", () => {
  const { stdout, summary } = publish(RESULT);
  expect(stdout).toContain("\nfeedback\n");
  expect(commandsIn(stdout)).toEqual([
    {
      name: "error",
      file: "src/invented.ts",
      line: "4",
      title: "It should be that it doubles",
      message: expect.stringContaining("Why?"),
    },
  ]);
  expect(summary).toMatch(/^An earlier step\n\n## invented: 0 of 1\n/);
  expect(summary).not.toContain("mark of record");
});

test("a handout's summary says that it is feedback, on the public checks", () => {
  expect(publish(RESULT, { feedbackOnly: true }).summary).toMatch(
    /feedback, not the mark of record.*public checks only/,
  );
});

test("a handout that has every check does not speak of others", () => {
  const { summary } = publish(resultOf({ double: [passing("doubles", 1, { hidden: true })] }), { feedbackOnly: true });
  expect(summary).toContain("not the mark of record");
  expect(summary).not.toContain("public checks only");
});

test("nothing that a student prints or names becomes a command", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const { stdout } = publish(resultOf({ double: [failing("doubles", failureQuoting(text))] }), { text });
      expect(commandsIn(stdout)).toEqual([expect.objectContaining({ name: "error", line: "7" })]);
      expect(stdout.trimEnd().split("\n").at(-1)).not.toContain("##[");
    }),
    propertyRuns(200),
  );
});

test("JSON keeps its value, stands alone on standard output and carries no command", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const result = resultOf({ double: [failing("doubles", failureQuoting(text))] });
      const { stdout, stderr } = publish(result, { text: JSON.stringify(result, null, 2), json: true });
      expect(JSON.parse(stdout)).toEqual(result);
      expect(commandsIn(stdout)).toEqual([]);
      expect(commandsIn(stderr)).toHaveLength(1);
    }),
    propertyRuns(200),
  );
});

test("a summary that cannot be written is reported, and stops nothing", () => {
  vi.stubEnv("GITHUB_STEP_SUMMARY", join(workspace, "absent", "summary.md"));
  expect(publish(RESULT).stderr).toContain("The job summary could not be written");
});
