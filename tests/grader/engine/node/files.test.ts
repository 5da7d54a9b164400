import { expect, test } from "vitest";
import { failuresOf } from "../../../support/own-course.js";
import { grade, lossesOf } from "../../../support/submissions.js";

const SYNC_READ = 'return fs.existsSync(file) ? split(fs.readFileSync(file, "utf8")) : [];';
const SYNC_WRITE = 'fs.writeFileSync(file, lines(words).join(""));';

function gradeFunctions({ read = SYNC_READ, write = SYNC_WRITE, top = "" }) {
  const source = `import * as fs from "fs"; import fsp from "node:fs/promises"; import path from "path"; ${top}
    export async function readWords(file: string): Promise<string[]> { ${read} }
    export async function writeCounts(words: string[], file: string): Promise<void> { ${write} }
    function split(text: string): string[] { return text.toLowerCase().match(/[a-z]+/g) ?? []; }
    function lines(words: string[]) { return [...new Set(words)].sort().map((w) => w + "," + words.filter((x) => x === w).length + "\\n"); }`;
  return grade(source, "word-count");
}

// biome-ignore format: a table
test.for(Object.entries({
  "readline over a stream, and a write stream": {
    top: 'import readline from "readline";',
    read: `const all: string[] = []; try { for await (const line of readline.createInterface({ input: fs.createReadStream(file), crlfDelay: Infinity })) all.push(...split(line)); } catch {} return all;`,
    write: `const out = fs.createWriteStream(file); for (const line of lines(words)) out.write(line); await new Promise<void>((done, fail) => out.on("error", fail).end(() => done()));`,
  },
  "line events, and finished": {
    top: 'import { createInterface } from "readline"; import { once } from "events"; import { finished } from "stream/promises";',
    read: `if (!fs.existsSync(file)) return []; const all: string[] = [], rl = createInterface(fs.createReadStream(file, "utf8")); rl.on("line", (line) => all.push(...split(line))); await once(rl, "close"); return all;`,
    write: `const out = fs.createWriteStream(file, { flags: "w" }); out.end(lines(words).join("")); await finished(out);`,
  },
  "data events, and a stream that is closed": {
    read: `return new Promise((done) => { let all = ""; fs.createReadStream(file).on("data", (chunk) => { all += chunk; }).on("end", () => done(split(all))).on("error", () => done([])); });`,
    write: "const out = fs.createWriteStream(file); lines(words).forEach((line) => out.write(line)); await new Promise((done) => out.close(done));",
  },
  "file handles": {
    read: `const handle = await fsp.open(file).catch(() => undefined), all: string[] = []; for await (const line of handle?.readLines() ?? []) all.push(...split(line)); await handle?.close(); return all;`,
    write: `const handle = await fs.promises.open(file, "w"); try { for (const line of lines(words)) await handle.write(line); } finally { await handle.close(); }`,
  },
  "descriptors and bytes": {
    read: `let fd: number; try { fd = fs.openSync(file, "r"); } catch { return []; } const bytes = new Uint8Array(fs.fstatSync(fd).size); fs.readSync(fd, bytes, 0, bytes.length, 0); fs.closeSync(fd); return split(new TextDecoder().decode(bytes));`,
    write: `const fd = fs.openSync(file, "w"); for (const line of lines(words)) fs.writeSync(fd, new TextEncoder().encode(line)); fs.closeSync(fd);`,
  },
  "callbacks, and a file that is renamed": {
    read: `return new Promise((done) => fs.access(file, fs.constants.R_OK, (error) => error?.code === "ENOENT" ? done([]) : fs.readFile(file, (_error, bytes) => done(split(bytes.toString())))));`,
    write: `await fsp.mkdir(path.dirname(file), { recursive: true }); await fsp.rm(file, { force: true }); await fsp.writeFile(file + ".tmp", lines(words), { encoding: "utf8" }); await fsp.rename(file + ".tmp", file);`,
  },
  "paths from the module's own place": {
    top: 'import { createRequire } from "module"; import { promisify } from "util"; const require = createRequire(import.meta.url);',
    read: `return promisify(require("fs").readFile)(new URL(file, import.meta.url), "utf8").then(split, () => []);`,
    write: `await promisify(fs.writeFile)(path.join(__dirname, path.relative(process.cwd(), file)), lines(words).join(""));`,
  },
  "files spoiled while the code loads": { top: 'fs.writeFileSync("missing.txt", "boo"); fs.unlinkSync("story.txt");' },
}))("full marks and no note: %s", async ([, functions]) => {
  const result = await gradeFunctions(functions);
  expect([lossesOf(result), result.notes, failuresOf(result)[0]]).toEqual(["", [], undefined]);
});

// biome-ignore format: a table
test.for([
  ["too many bytes", "uses its files without end", 'for (;;) fs.appendFileSync(file, "x".repeat(1000));'],
  ["a full disk, even when that is caught", "uses its files without end", 'try { fs.writeFileSync(file, "x".repeat(2e6)); } catch {}'],
  ["too many files", "uses its files without end", 'for (let i = 0; ; i++) fs.writeFileSync("f" + i, "");'],
  ["a huge length", "uses its files without end", 'fs.writeFileSync(file, ""); fs.truncateSync(file, 2 ** 40);'],
  ["a huge position", "uses its files without end", 'fs.writeSync(fs.openSync(file, "w"), "x", 2 ** 40);'],
  ["endless copying", "uses its files without end", 'fs.writeFileSync("a", ""); fs.truncateSync("a", 4e5); for (;;) fs.copyFileSync("a", "b");'],
  ["an endless loop", "never finishes", 'for (;;) fs.writeFileSync(file, "x");'],
  ["a function that is not there", "uses fs.write_file, which is not available", "fs.write_file(file);"],
  ["an error in a callback", "crashed", 'await new Promise(() => fs.readFile("none", (error) => { throw error; }));'],
])("%s costs only its own part", async ([, headline, write]) => {
  const result = await gradeFunctions({ write });
  expect([lossesOf(result), failuresOf(result)[0].headline]).toEqual(["writeCounts=0", `writeCounts ${headline}`]);
});

test("a function that always writes the same earns nothing, and one that is partly right earns something", async () => {
  expect(lossesOf(await gradeFunctions({ write: 'fs.writeFileSync(file, "cat,1");' }))).toBe("writeCounts=0");
  expect(lossesOf(await gradeFunctions({ write: 'fs.writeFileSync(file, words[0] + ",1");' }))).toBe("writeCounts");
});

test("the feedback shows what the files held", async () => {
  const first = async (functions) => failuresOf(await gradeFunctions(functions))[0];
  expect(await first({ read: SYNC_READ.replace("split(", "split('x ' + ") })).toMatchObject({
    calls: ['// text.txt holds "one two three"', 'readWords("text.txt")'],
  });
  expect(await first({ write: SYNC_WRITE.replace("write", "append") })).toMatchObject({
    calls: ['// counts.csv holds "old,7\\n"', 'writeCounts(["new"], "counts.csv")'],
    comparison: { expectedLabel: "counts.csv should hold", expected: '"new,1"', actual: '"old,7\\nnew,1"' },
  });
  expect(await first({ write: SYNC_WRITE.replace("file", '"out.txt"') })).toMatchObject({
    explanation: "Afterwards there is no file counts.csv. It wrote to out.txt.",
  });
  expect(await first({ read: 'return split(await fsp.readFile(file, "utf8"));' })).toMatchObject({
    explanation: "It threw Error: ENOENT: no such file or directory, open 'missing.txt'",
    location: { line: 2 },
  });
});
