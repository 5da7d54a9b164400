import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradekit, KIT } from "../support/cli.js";
import { textOf } from "../support/report-class.js";
import { scratchFolder } from "../support/scratch.js";

test("the example class comes out as its README says", async () => {
  const out = join(scratchFolder(), "marks");
  const run = await gradekit(["batch", "guess-the-word", "examples/class", "--out", out], { cwd: KIT });
  expect(run.exitCode, run.stderr).toBe(0);

  const { submissions } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  const shortIn = ({ score, parts }) =>
    score === null ? null : parts.filter((part) => part.score < part.maxScore).map(({ id }) => id);
  expect(Object.fromEntries(submissions.map((entry) => [entry.id, shortIn(entry)]))).toEqual({
    "amara-tindlewick": [],
    "bao-lindqvar": [],
    "carmen-ostrevo": [],
    "dev-marrowby": ["getWordToDisplay"],
    "elif-sandoray": ["isValidGuess", "getWordToDisplay"],
    "finn-okabrook": ["getWordToDisplay", "play"],
    "grace-velloway": ["checkAndUpdate"],
    "hiro-castellmere": ["isWordGuessed"],
    "imani-dravenport": ["required-helpers"],
    "jonas-pellowick": ["isValidGuess", "getWordToDisplay"],
    "kavya-thornquist": null,
    "luis-abernook": [
      "generateArrayOfGuesses",
      "checkAndUpdate",
      "getWordToDisplay",
      "isWordGuessed",
      "play",
      "required-helpers",
    ],
  });
  expect(readdirSync(join(out, "feedback"))).toHaveLength(12);
  expect(textOf(readFileSync(join(out, "report.html"), "utf8"))).toMatch(
    /to whom 4 students .{10,120} dev-marrowby elif-sandoray finn-okabrook jonas-pellowick/,
  );
});
