import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";

/** Thirteen megabytes of source. Each file comes after those that it requires. */
const COMPILER_FILES = ["@ts-morph/common/dist/typescript.js", "@ts-morph/common", "ts-morph"];

/** Without the cache all is slower, and nothing is wrong. */
function attempt<Value>(run: () => Value): Value | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

function requireWithBytecode(file: string): () => void {
  // Beside the file, so that it goes when the package is replaced, and only those who could change that can change it.
  const cacheFile = join(dirname(file), ".cache", `${basename(file)}-${process.arch}-${process.versions.v8}`);
  const cachedData = attempt(() => readFileSync(cacheFile));
  const script = new Script(Module.wrap(readFileSync(file, "utf8")), { filename: file, cachedData });
  const loaded = new Module(file);
  const require = createRequire(file);
  script.runInThisContext()(loaded.exports, require, loaded, file, dirname(file));
  loaded.loaded = true;
  require.cache[file] = loaded;
  return () => {
    if (cachedData && !script.cachedDataRejected) return;
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  };
}

/**
 * Loads the compiler with V8's bytecode from an earlier run, without which `grade` takes 18% longer. When Node 20 is
 * dropped, `module.enableCompileCache` can take this file's place. It gives a function that saves the bytecode if there
 * was none, to be called once the compiler has done some work.
 */
export function loadCompilerQuickly(): () => void {
  const { resolve } = createRequire(createRequire(import.meta.url).resolve("ts-morph"));
  const savers = COMPILER_FILES.map((name) => requireWithBytecode(resolve(name)));
  return () => {
    for (const save of savers.splice(0)) attempt(save);
  };
}
