import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inSandbox } from "../../../support/in-sandbox.js";
import { scratchFolder } from "../../../support/scratch.js";

const PROGRAMS = readFileSync(new URL("programs.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^[^#]/.test(line));

const IMPORTS = `${["assert", "crypto", "fs", "path", "url", "util"].map((name) => `import ${name} from "node:${name}";`).join("")}
  import timers, { setTimeout as sleep } from "node:timers/promises";`;
const END = "<the end>\n";

function printing(program) {
  const body = /^(const|class|let|await|return|try|console|process|assert\(|fs\.|\/\()/.test(program)
    ? program
    : `return ${program}`;
  return `try { console.log(await (async () => { ${body} })()); } catch (error) { console.log("throws", error.name); }\n`;
}

let inNode = null;

/** One process runs them all, since to start one takes longer than all of them together. */
function outputsInNode() {
  const source =
    IMPORTS + PROGRAMS.map((one) => `${printing(one)}process.stdout.write(${JSON.stringify(END)});`).join("");
  const cwd = scratchFolder({ "all.mjs": source });
  const env = { TZ: "UTC", LC_ALL: "en_US.UTF-8" };
  return execFileSync(process.execPath, [join(cwd, "all.mjs")], { cwd, env, encoding: "utf8" }).split(END);
}

test.for([...PROGRAMS.entries()].map(([at, program]) => [program, at]))("as in Node: %s", ([program, at]) => {
  inNode ??= outputsInNode();
  expect(inSandbox(IMPORTS + printing(program))).toEqual({ output: inNode[at] });
});
