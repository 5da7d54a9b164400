import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import { noteBuild } from "./build-stamp.js";
import { licenceIn, packagesAmong } from "./licences.js";

const ENGINE = "dist/engine/sandbox/engine.wasm";
const CHECKED = "dist/.internals-checked";
const COMMAND = "dist/command";
const LIBRARIES = "dist/engine/sandbox/libraries";
const QUICKJS = fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));

function isOlderThan(output, inputs) {
  return !existsSync(output) || inputs.some((input) => statSync(input).mtimeMs > statSync(output).mtimeMs);
}

const noteSuccess = noteBuild();

await execa("tsc", ["-p", "tsconfig.build.json", "--noCheck"], { preferLocal: true, stdio: "inherit" });

await build({
  entryPoints: ["./grader/engine/sandbox/guest/main.ts"],
  outfile: "dist/engine/sandbox/guest.bundle.js",
  bundle: true,
  format: "iife",
  target: "es2023",
  // QuickJS keeps the source of each function, and all that it keeps is copied back before every check.
  minify: true,
  banner: { js: '"use strict";' },
});

// Code for the sandbox that few submissions need is loaded there on demand. It may bring packages along.
const { metafile } = await build({
  entryPoints: readdirSync("grader", { recursive: true })
    .filter((path) => path.endsWith(".library.ts"))
    .map((path) => ({ in: `./grader/${path}`, out: basename(path, ".library.ts") })),
  outdir: LIBRARIES,
  metafile: true,
  legalComments: "none",
  bundle: true,
  format: "iife",
  globalName: "library",
  target: "es2023",
  minify: true,
});

const notices = packagesAmong(Object.keys(metafile.inputs)).map(
  (folder) => `${basename(folder)}\n\n${licenceIn(folder)}`,
);
writeFileSync(`${LIBRARIES}/LICENSES.txt`, notices.join("\n\n"));

// The marking page takes its library along, so that the kit does not depend on it.
await build({
  entryPoints: ["./grader/review/page/main.tsx"],
  outfile: "dist/review/page.bundle.js",
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  banner: {
    js: `/* Includes preact.\n\n${licenceIn(dirname(fileURLToPath(import.meta.resolve("preact/package.json"))))}*/`,
  },
});

// Node takes longer to find and load hundreds of small modules than to run them, and a quarter of those are zod's.
// Like every module, the pieces lie two levels below the package's folder, as `KIT_ROOT` expects.
rmSync(COMMAND, { recursive: true, force: true });
await build({
  entryPoints: ["./dist/cli/main.js"],
  outdir: COMMAND,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies).filter((name) => name !== "zod"),
});
writeFileSync(
  `${COMMAND}/LICENSES.txt`,
  `zod\n\n${licenceIn(dirname(fileURLToPath(import.meta.resolve("zod/package.json"))))}`,
);

if (isOlderThan(ENGINE, [QUICKJS, "scripts/meter-engine.js", "package-lock.json"])) {
  const { meterEngine } = await import("./meter-engine.js");
  writeFileSync(ENGINE, meterEngine(readFileSync(QUICKJS)));
}

await import("./bundle-runtime.js");
await import("./bundle-page.js");

if (isOlderThan(CHECKED, ["scripts/check-internals.js", "package-lock.json"])) {
  await import("./check-internals.js");
  writeFileSync(CHECKED, "");
}

noteSuccess();
