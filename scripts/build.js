import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";

const ENGINE = "dist/engine/sandbox/engine.wasm";
const QUICKJS = fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));

function isOlderThan(output, inputs) {
  return !existsSync(output) || inputs.some((input) => statSync(input).mtimeMs > statSync(output).mtimeMs);
}

await execa("tsc", ["-p", "tsconfig.build.json", "--noCheck"], { preferLocal: true, stdio: "inherit" });

/** A capability's file has code for both sides of the sandbox's wall. Inside, what only Node's side imports is empty. */
const withoutNode = {
  name: "without-node",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => ({ path, namespace: "node-only" }));
    bundler.onLoad({ filter: /./, namespace: "node-only" }, () => ({ contents: "module.exports = {};" }));
  },
};

await build({
  entryPoints: ["./grader/engine/sandbox/guest/main.ts"],
  outfile: "dist/engine/sandbox/guest.bundle.js",
  bundle: true,
  plugins: [withoutNode],
  format: "iife",
  target: "es2023",
  // QuickJS keeps the source of each function, and all that it keeps is copied back before every check.
  minify: true,
  banner: { js: '"use strict";' },
});

if (isOlderThan(ENGINE, [QUICKJS, "scripts/meter-engine.js"])) {
  const { meterEngine } = await import("./meter-engine.js");
  writeFileSync(ENGINE, meterEngine(readFileSync(QUICKJS)));
}
