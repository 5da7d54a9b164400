// Bundles all that a handout runs into a few files, so that a student's repository is small and starts quickly.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { LIBRARY, libraryDeclarations } from "../dist/engine/read/compiler.js";
import { licenceIn, packagesAmong } from "./licences.js";
import { lockedPackages } from "./locked-packages.js";

const OUT = "dist/handout";
const STUDENT = "dist/targets/handout/student";
const SANDBOX = "dist/engine/sandbox";

/** Too large to put in every student's repository, or read as a file. All other packages are bundled. */
const INSTALLED = ["@ts-morph/common", "@vitest/spy", "iconv-lite", "ts-morph"];
const FOR_THE_EDITOR = ["@types/node"];
const FOR_THE_EDITOR_WITH_TESTS = ["@vitest/expect", "@vitest/runner", "chai"];

/** Each becomes one file of the same name, which holds all that it imports. */
const ENTRIES = [
  `${STUDENT}/main.js`,
  `${STUDENT}/typescript-hooks.js`,
  `${STUDENT}/prompt-sync.js`,
  `${STUDENT}/readline-sync.js`,
  "dist/api/console/scanner.js",
];
/** A worker's files, by their names in a handout. They are CommonJS, which starts sooner, and whose bytecode V8 can keep. */
const WORKER = {
  "worker-main": "dist/engine/pool/worker-main.js",
  "worker-thread": `${STUDENT}/worker-thread.js`,
  grader: "dist/engine/pool/answer.js",
};

/** Our code that may reach students, by its path in `dist/`. The build fails if a bundle holds any other. */
const ALLOWED = [
  /^(api|model|support)\//,
  /^course\/(bundle|provided-classes|spec-timers)\.js$/,
  /^engine\/(grader\.js$)|^engine\/(compile|diagnose|explain|mark|node|pool|read|run|sandbox|trace)\//,
  /^engine\/edits\//,
  /^intake\/(collect|edited-copy|read-submission)\.js$/,
  /^report\/(ci\/|(fit|mark-steps|output-result|problem-text|terminal|trace-text|wording)\.js$)/,
  /^targets\/(handout\/student|classroom50\/(run|result)\b)/,
];
/** The packages that may be bundled, along with those that they depend on. */
const ALLOWED_PACKAGES = [
  "@exodus/bytes",
  "@jitl/quickjs-wasmfile-release-sync",
  "@noble/hashes",
  "@vitest/expect",
  "@vitest/runner",
  "buffer",
  "fastest-levenshtein",
  "node-inspect-extracted",
  "path-browserify",
  "sucrase",
  "zod",
];

const text = (path) => readFileSync(path, "utf8");
const libraries = readdirSync(`${SANDBOX}/libraries`).filter((name) => name.endsWith(".js"));

/** The modules that are different in a handout, with the code that takes their place. */
const REPLACED = {
  "dist/support/kit.js": `export * from "../targets/handout/student/kit.js";`,
  "dist/engine/pool/tuning.js": `export * from "../../targets/handout/student/tuning.js";`,
  [`${SANDBOX}/libraries.js`]: `
    const sources = new Map(${JSON.stringify(libraries.map((name) => [basename(name, ".js"), text(`${SANDBOX}/libraries/${name}`)]))});
    export function librarySource(name) {
      if (!sources.has(name)) throw new TypeError("There is no library " + name + ".");
      return sources.get(name);
    }`,
  // Spares loading three megabytes of libraries, to use a thirtieth of them.
  "dist/engine/read/compiler.js": `
    export const ts = require("@ts-morph/common/dist/typescript.js");
    export const LIBRARY = "${LIBRARY}";
    export const libraryDeclarations = () => ${JSON.stringify(libraryDeclarations())};`,
  // It needs the solution, and plants faults in it.
  "dist/engine/mark/kinds/own-tests/on-versions.js": "export const judgeOnVersions = undefined;",
};

const forHandout = {
  name: "for-handout",
  setup(bundler) {
    const replaced = new Map(Object.entries(REPLACED).map(([path, code]) => [resolve(path), code]));
    bundler.onResolve({ filter: /^\.\/typescript-hooks\.js$/ }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(resolve("dist"))) return undefined;
      // The bundler follows a plain `require`, and still runs the package only when it is first needed.
      const contents = text(path).replace(/createRequire\(import\.meta\.url\)\("(.+?)"\)/g, (call, name) =>
        INSTALLED.some((installed) => name.startsWith(installed)) ? call : `require("${name}")`,
      );
      return { contents: replaced.get(path) ?? contents };
    });
  },
};

const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: INSTALLED,
  plugins: [forHandout],
  metafile: true,
  legalComments: "none",
  tsconfigRaw: {},
  // Names stay as they are, since errors are told apart by the names of their classes.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
};

rmSync(OUT, { recursive: true, force: true });
const bundles = await Promise.all([
  build({ ...COMMON, entryPoints: ENTRIES, outdir: OUT, entryNames: "[name]", format: "esm" }),
  build({
    ...COMMON,
    entryPoints: ["dist/targets/classroom50/run.js"],
    outfile: "dist/targets/classroom50/run.bundle.js",
    format: "esm",
  }),
  build({
    ...COMMON,
    entryPoints: WORKER,
    outdir: OUT,
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "importMetaUrl" },
    banner: { js: '"use strict";const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
  }),
]);
for (const name of ["engine.wasm", "guest.bundle.js"]) copyFileSync(`${SANDBOX}/${name}`, `${OUT}/${name}`);

const inputs = [...new Set(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)))];
const packageOf = (path) => /node_modules\/(?:@[^/]+\/)?[^/]+(?!.*\/node_modules\/)(?=\/)/.exec(path)?.[0];
const mayBeBundled = Object.keys(lockedPackages(ALLOWED_PACKAGES).packages).map((path) => packageOf(`${path}/`));
const isAllowed = (path) =>
  packageOf(path) ? mayBeBundled.includes(packageOf(path)) : ALLOWED.some((one) => one.test(path.replace("dist/", "")));
const stray = inputs.filter((path) => !isAllowed(path));
if (stray.length > 0) {
  rmSync(OUT, { recursive: true });
  throw new Error(
    `A handout would hold ${stray.join(", ")}. If students may have that, list it in ${import.meta.url}.`,
  );
}

/** Each licence once, under the names of the packages that have it. */
function licencesOf(folders) {
  const names = new Map();
  for (const folder of folders) {
    const { name } = JSON.parse(text(`${folder}/package.json`));
    const licence = licenceIn(folder);
    names.set(licence, [...(names.get(licence) ?? []), name]);
  }
  return [...names].map(([licence, own]) => `${own.join(", ")}\n\n${licence}`);
}
const notices = [...licencesOf([".", ...packagesAmong(inputs)]), text(`${SANDBOX}/libraries/LICENSES.txt`)];
writeFileSync(`${OUT}/LICENSES.txt`, notices.join("\n\n"));

const always = [...INSTALLED, ...FOR_THE_EDITOR];
const installs = {
  withoutEditor: lockedPackages(INSTALLED),
  plain: lockedPackages(always),
  withTests: lockedPackages([...always, ...FOR_THE_EDITOR_WITH_TESTS]),
};
writeFileSync("dist/targets/handout/installs.json", JSON.stringify(installs));
