import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { LIBRARIES } from "../../engine/sandbox/libraries.js";
import { builtFile, KIT_ROOT, kitManifest } from "../../support/kit.js";
import { asJson } from "../../support/text.js";

/** What the code finds by its path, or requires, and so does not import. */
const WORKER = ["engine/pool/worker-main.js", "engine/pool/worker-thread.js"];
const ASSETS = ["dist/engine/sandbox/engine.wasm", "dist/engine/sandbox/guest.bundle.js"];
/** ts-morph would take any later patch of its compiler, but npm gives it the copy that is listed beside it. */
const REQUIRED = ["iconv-lite", "@vitest/spy", "ts-morph", "@ts-morph/common"];

function installedVersion(name: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, "package.json")).find(existsSync);
  return manifest ? JSON.parse(readFileSync(manifest, "utf8")).version : kitManifest().dependencies[name];
}

/**
 * The part of the built kit that these entry files (relative to dist/) need, by path from the package's root. A handout's
 * bundles would not do for an autograder, since they leave out what needs the solution.
 */
export async function runtimeFiles(entries: string[]): Promise<Map<string, Uint8Array>> {
  const { metafile } = await build({
    entryPoints: [...entries, ...WORKER].map((entry) => `dist/${entry}`),
    absWorkingDir: KIT_ROOT,
    outdir: "unused",
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "node",
    packages: "external",
    tsconfigRaw: {},
  });
  const imported = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path) && !path.startsWith("<"))
    .map(({ path }) => path.split("/", path.startsWith("@") ? 2 : 1).join("/"));
  const names = [...new Set([...imported, ...REQUIRED])].sort();
  const dependencies = Object.fromEntries(names.map((name) => [name, installedVersion(name)]));
  const libraries = readdirSync(builtFile(LIBRARIES)).map((name) => `dist/${LIBRARIES}/${name}`);
  const paths = [...Object.keys(metafile.inputs), ...ASSETS, ...libraries, "LICENSE"].sort();
  const files = new Map<string, Uint8Array>(paths.map((path) => [path, readFileSync(join(KIT_ROOT, path))]));
  const { version, engines } = kitManifest();
  const manifest = { name: "gradekit", version, private: true, type: "module", engines, dependencies };
  files.set("package.json", Buffer.from(asJson(manifest)));
  return files;
}
