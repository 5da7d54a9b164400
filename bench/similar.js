// Times `gradekit similar` against a process that only parses the same code.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { storedClassJson } from "../dist/class/stored-class.js";
import { measure, medians } from "./measure.js";
import { FILE, storedClassOf } from "./similar-class.js";
import { ASSIGNMENT } from "./submissions.js";

const SOLUTION = readFileSync(join("solution", ASSIGNMENT, FILE), "utf8");
const ONLY_PARSE = `const { ts } = require("ts-morph");
for (const { submission: { main, files } } of require(process.argv[1]).content.work) ts.createSourceFile(main, files[main], 99, true);`;

/** The solution with 20 statements more, drawn from many. Every hundredth student copies the one before. */
function sourceOf(student) {
  let state = student % 100 === 1 ? student : student + 1;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  const value = () => pick(["word.length", "guesses[0]", "seed", "Math.abs(seed)", 0, 1, 2, 10, 26]);
  const sum = () => `${value()} ${pick(["+", "-", "*", "%"])} ${value()}`;
  const statement = () => `if (${sum()} ${pick(["<", "===", "<="])} ${value()}) console.log(${sum()});\n`;
  return `${SOLUTION}\nfunction more(word, guesses, seed) {\n${Array.from({ length: 10 }, statement).join("")}}\n`;
}

const scratch = mkdtempSync(join(tmpdir(), "gradekit-bench-"));
try {
  for (const size of [1000, 3000]) {
    const folder = join(scratch, `${size}`);
    const stored = join(folder, ".gradekit-class.json");
    const sources = Object.fromEntries(Array.from({ length: size }, (_, at) => [`s${at}`, sourceOf(at)]));
    mkdirSync(folder);
    writeFileSync(stored, [...storedClassJson(storedClassOf(sources))].join(""));
    writeFileSync(join(folder, "results.json"), "{}");
    const [parsing, ours] = await medians(3, [
      () => measure(process.execPath, ["-e", ONLY_PARSE, stored]),
      () => measure(process.execPath, [resolve("bin/gradekit.js"), "similar", folder]),
    ]);
    const ratio = (ours.seconds / parsing.seconds).toFixed(1);
    console.log(
      `similar, ${size} submissions: ${ours.seconds.toFixed(1)} s, ${Math.round(ours.megabytes)} MB, ${ratio} times only parsing them`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
