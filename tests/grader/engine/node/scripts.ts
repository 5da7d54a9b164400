/** Scripts for tip-split, as beginners copy them from the web. */

export const SHOW = `
function show(...typed: unknown[]): void {
  const [bill, percent, people] = typed.map(Number);
  if (people < 1) return console.log("Somebody has to pay.");
  const tip = (bill * percent) / 100;
  console.log(\`Tip \${tip.toFixed(2)}, total \${(bill + tip).toFixed(2)}, each \${((bill + tip) / people).toFixed(2)}\`);
}`;

const OPEN = "createInterface({ input: process.stdin, output: process.stdout })";
export const CALLBACKS = `import * as readline from "readline"; const rl = readline.${OPEN};`;
export const PROMISES = `import readline from "node:readline/promises"; const rl = readline.${OPEN};`;
const THRICE = 'show(await ask("Bill? "), await ask("Tip? "), await ask("People? "));';
const THRICE_SYNC = THRICE.replaceAll("await ", "");
const LINES = "const lines: string[] = [];";

// biome-ignore format: one script to a line or two
export const RIGHT: Record<string, string> = {
  "callbacks, never closed": `${CALLBACKS} rl.question("A", (a) => rl.question("B", (b) => rl.question("C", (c) => show(a, b, c))));`,
  "require and require.main": `const rl = require("readline").${OPEN};
    const ask = (query: string) => new Promise((resolve) => rl.question(query, (answer: string) => resolve(answer)));
    async function main() { ${THRICE} process.exit(3); }
    if (require.main === module && __dirname) main();`,
  "stdin and stdout from node:process": `import * as readline from "node:readline/promises";
    import { stdin as input, stdout as output, exit } from "node:process";
    const rl: readline.Interface = readline.createInterface({ input, output }); const ask = (q: string) => rl.question(q);
    try { ${THRICE} } finally { rl.close(); } exit(0);`,
  "a reader for each question": `import { promises } from "readline";
    async function ask(q: string) { const rl = promises.${OPEN}; const answer = await rl.question(q); rl.close(); return answer; }
    (async () => { ${THRICE} process.exitCode = 1; })().catch(console.error);`,
  "promisify": `${CALLBACKS} import util from "util"; const ask = util.promisify(rl.question).bind(rl); ${THRICE} rl.close();`,
  "pauses between the questions": `${PROMISES} import { setTimeout as sleep } from "timers/promises";
    const ask = async (q: string) => { await sleep(30); return rl.question(q); }; ${THRICE} rl.close();`,
  "prompt and setPrompt": `${CALLBACKS} ${LINES} rl.setPrompt("Bill> "); rl.prompt();
    rl.on("line", (line) => { if (lines.push(line.trim()) === 3) return rl.close(); rl.setPrompt("Next> "); rl.prompt(); })
      .on("close", () => { show(...lines); process.exit(0); });`,
  "lines to the end": `${CALLBACKS} ${LINES} rl.on("line", (line) => lines.push(line)); rl.once("close", () => show(...lines));`,
  "for await": `${PROMISES} ${LINES} for await (const line of rl) if (lines.push(line) === 3) break; show(...lines);`,
  "the iterator by hand": `${CALLBACKS} const all = rl[Symbol.asyncIterator]();
    const ask = async (q: string) => (console.log(q), (await all.next()).value); ${THRICE} rl.close();`,
  "events.once": `${CALLBACKS} import { once } from "node:events";
    const ask = async (q: string) => (console.log(q), (await once(rl, "line"))[0]); ${THRICE}`,
  "data and end": `let all = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
    process.stdin.on("data", (chunk) => { all += chunk; }); process.stdin.on("end", () => show(...all.split("\\n")));`,
  "once data": `import process from "node:process";
    const ask = (q: string) => new Promise((resolve) => { process.stdout.write(q); process.stdin.resume();
      process.stdin.once("data", (data) => { process.stdin.pause(); resolve(data.toString().trim()); }); }); ${THRICE}`,
  "readable": `let all = ""; process.stdin.on("readable", () => { let chunk; while ((chunk = process.stdin.read()) !== null) all += chunk; });
    process.stdin.on("end", () => show(...all.split(/\\s+/)));`,
  "for await on stdin": `const chunks: Buffer[] = []; for await (const chunk of process.stdin) chunks.push(chunk);
    show(...Buffer.concat(chunks).toString("utf8").split("\\n"));`,
  "readFileSync(0)": `import { readFileSync } from "fs"; show(...readFileSync(0, "utf-8").trim().split("\\n").map((line) => line.trim()));`,
  "/dev/stdin": `show(...require("fs").readFileSync("/dev/stdin").toString().split("\\n"));`,
  "process.stdin.fd": `const fs = await import("node:fs"); show(...fs.readFileSync(process.stdin.fd, "utf8").split("\\n"));`,
  "readSync, byte by byte": `import fs from "fs";
    function ask(q: string) { fs.writeSync(1, q); const byte = Buffer.alloc(1); let line = "";
      while (fs.readSync(0, byte, 0, 1, null) > 0 && byte[0] !== 10) line += byte.toString(); return line; } ${THRICE_SYNC}`,
  "prompt-sync, required": `const ask = require("prompt-sync")({ sigint: true }); ${THRICE_SYNC}`,
  "prompt-sync, by createRequire": `import { createRequire } from "module"; import { fileURLToPath } from "url";
    const require = createRequire(import.meta.url), ask = require("prompt-sync")();
    const __filename = fileURLToPath(import.meta.url); if (process.argv[1] === __filename) ${THRICE_SYNC}`,
  "prompt-sync, imported": `import PromptSync from "prompt-sync"; const ask = PromptSync(); ${THRICE_SYNC}`,
  "readline-sync, by name": `import { questionFloat, questionInt, prompt } from "readline-sync";
    show(questionFloat("Bill? "), questionInt("Tip? "), prompt());`,
  "readline-sync, import = require": `import input = require("readline-sync"); const ask = input.question; ${THRICE_SYNC}`,
  "readline-sync, by default": `import input from "readline-sync"; const ask = input.question; ${THRICE_SYNC}`,
  "the Scanner, to the end": `const { Scanner } = require("./scanner.js"); const scanner = new Scanner(); ${LINES}
    while (scanner.hasNext()) lines.push(scanner.next()); show(...lines);`,
};
