import { expect, test } from "vitest";
import { gradekit } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { edited, PLAIN, prepend } from "../support/submissions.js";

test("the Westward game comes out as the handout shows it, also with Windows line ends", async () => {
  const input = ["Westward, Ho!", ..."Estwarnohd"].join("\r\n");
  const { stdout, exitCode } = await gradekit(["play", "phrase-puzzle"], { input });
  const lines = stdout.split("\n");
  expect(exitCode).toBe(0);
  expect(lines.slice(0, 3)).toEqual([
    "Enter a phrase: _ _ _ _ _ _ _ _ ,   _ _ ! ",
    "Guess a letter: _ E _ _ _ _ _ _ ,   _ _ ! ",
    "Guess a letter: _ E S _ _ _ _ _ ,   _ _ ! ",
  ]);
  expect(lines.slice(-2)).toEqual(["Guess a letter: W E S T W A R D ,   H O ! ", "Hooray! It took you 10 guesses"]);
});

test("a submission is played with the seed, and its terminal codes are dropped", async () => {
  const folder = scratchFolder({ "guess-the-word.ts": edited(PLAIN, ["You win!", String.raw`\x1b]0;x\x07You win!`]) });
  const { stdout, exitCode } = await gradekit(["play", "guess-the-word", folder, "--seed", "7"], {
    input: "k u m q a t",
  });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Hello! 7 letters.*kumquaT\nYou win!$/s);
});

test.for([
  ["the input ends", PLAIN, "The input ended before the program did."],
  [
    "it reaches for a real file",
    edited(PLAIN, prepend('import fs from "node:fs";'), ["let lives", 'fs.readFileSync("package.json"); let lives']),
    "ENOENT: no such file or directory",
  ],
  ["it never finishes", edited(PLAIN, ["let lives", "for (;;) {} let lives"]), "never finishes"],
])("a game exits with 2 when %s", async ([, source, message]) => {
  const { stderr, exitCode } = await gradekit(
    ["play", "guess-the-word", scratchFolder({ "guess-the-word.ts": source })],
    { input: "a\n" },
  );
  expect({ stderr, exitCode }).toEqual({ stderr: expect.stringContaining(message), exitCode: 2 });
});
