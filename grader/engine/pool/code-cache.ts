import { isAscii } from "node:buffer";
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

const fromHere = createRequire(import.meta.url);

/** The copy that ts-morph uses too. */
export const COMPILER_FILE: string = fromHere.resolve("@ts-morph/common/dist/typescript.js");

/** Beside the compiler, so that it goes when the package is replaced, and only those who could change that can change it. */
const CACHE = join(dirname(COMPILER_FILE), ".cache");

/** V8 wants its data to start at a multiple of eight. */
const STAMP_BYTES = 256;

const unsaved = new Map<string, { stamp: Buffer; script: Script }>();

/** Without the cache all is slower, and nothing is wrong. */
function attempt<Value>(run: () => Value): Value | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** Megabytes of plain ASCII are read several times quicker as such. */
function sourceOf(file: string): string {
  const bytes = readFileSync(file);
  return bytes.toString(isAscii(bytes) ? "latin1" : "utf8");
}

/** Requires a file with V8's bytecode from an earlier run. When Node 20 is dropped, `module.enableCompileCache` can do this. */
export function requireWithBytecode(file: string): unknown {
  const cacheFile = join(CACHE, `${basename(file)}-${process.arch}-${cachedDataVersionTag()}`);
  // V8 notices only a change of length, so the cache begins with a stamp of the file that it was made from.
  const stamp = Buffer.from(`${file} ${statSync(file).ctimeMs}`.padEnd(STAMP_BYTES).slice(-STAMP_BYTES), "latin1");
  const stored = attempt(() => readFileSync(cacheFile));
  const cachedData = stored?.subarray(0, stamp.length).equals(stamp) ? stored.subarray(stamp.length) : undefined;
  const source = `(function (exports, require, module, __filename, __dirname) {${sourceOf(file)}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) unsaved.set(cacheFile, { stamp, script });
  const module = { id: file, filename: file, exports: {}, loaded: true };
  script.runInThisContext()(module.exports, createRequire(file), module, file, dirname(file));
  // The compiler's exports are getters, and a walk of a syntax tree calls dozens of them at each node.
  module.exports = { ...module.exports };
  fromHere.cache[file] = module as NodeJS.Module;
  return module.exports;
}

/** Saves the bytecode of the files that had none. It is worth most once they have done some work. */
export function saveBytecode(): void {
  for (const [cacheFile, { stamp, script }] of unsaved) {
    attempt(() => {
      mkdirSync(CACHE, { recursive: true });
      writeFileSync(`${cacheFile}.${process.pid}`, Buffer.concat([stamp, script.createCachedData()]));
      renameSync(`${cacheFile}.${process.pid}`, cacheFile);
    });
  }
  unsaved.clear();
}
