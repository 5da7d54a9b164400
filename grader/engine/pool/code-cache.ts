import { isAscii } from "node:buffer";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

const unsaved = new Map<string, Script>();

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

/**
 * Requires a file with V8's bytecode from an earlier run. V8 notices only a change of length, so the cache's name must
 * change when the file does. When Node 20 is dropped, `module.enableCompileCache` can take this file's place.
 */
export function requireWithBytecode(file: string, cacheName: string): unknown {
  const cacheFile = `${cacheName}-${process.arch}-${cachedDataVersionTag()}`;
  const cachedData = attempt(() => readFileSync(cacheFile));
  const script = new Script(Module.wrap(sourceOf(file)), { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) unsaved.set(cacheFile, script);
  const loaded = new Module(file);
  const require = createRequire(file);
  script.runInThisContext()(loaded.exports, require, loaded, file, dirname(file));
  loaded.loaded = true;
  require.cache[file] = loaded;
  return loaded.exports;
}

/** Saves the bytecode of the files that had none. It is worth most once they have done some work. */
export function saveBytecode(): void {
  for (const [cacheFile, script] of unsaved) {
    attempt(() => {
      mkdirSync(dirname(cacheFile), { recursive: true });
      writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
      renameSync(`${cacheFile}.${process.pid}`, cacheFile);
    });
  }
  unsaved.clear();
}

/** Loads a file that ts-morph depends on, so that a later `require` of it finds it ready. */
export function loadQuickly(specifier: string): void {
  const file = createRequire(createRequire(import.meta.url).resolve("ts-morph")).resolve(specifier);
  // Beside the file, so that it goes when the package is replaced, and only those who could change that can change it.
  requireWithBytecode(file, join(dirname(file), ".cache", basename(file)));
}
