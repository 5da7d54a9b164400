// Bundles the runtime, from which every worker runs: the kit's own, and its copies in handouts and autograders.
// It also bundles the programs that start it in each of those places.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { build } from "esbuild";
import { LIBRARY } from "../dist/engine/read/compiler.js";
import { requireFitForStudents } from "./fit-for-students.js";
import { licencesOf } from "./licences.js";
import { lockedPackages } from "./locked-packages.js";

const [RUNTIME, PROGRAMS, SANDBOX] = ["dist/runtime", "dist/programs", "dist/engine/sandbox"];
const STUDENT = "grader/targets/handout/student";

/** Too large to put in every student's repository. All other packages are bundled. */
const INSTALLED = ["@ts-morph/common", "ts-morph"];
const FOR_THE_EDITOR = ["@types/node"];
const FOR_THE_EDITOR_WITH_TESTS = ["@vitest/expect", "@vitest/runner", "@vitest/spy", "chai"];

/** A worker's files are CommonJS, which starts sooner, and whose bytecode V8 can keep. */
const WORKER = {
  "worker-main": "grader/engine/pool/worker-main.ts",
  "worker-thread": "grader/engine/pool/worker-thread.ts",
  grader: "grader/engine/pool/answer.ts",
};
/** By place. Each becomes one file, which holds all that it imports. */
const ENTRIES = {
  handout: {
    main: `${STUDENT}/main.ts`,
    "typescript-hooks": `${STUDENT}/typescript-hooks.ts`,
    "prompt-sync": `${STUDENT}/prompt-sync.ts`,
    "readline-sync": `${STUDENT}/readline-sync.ts`,
    scanner: "grader/api/console/scanner.ts",
  },
  classroom50: { classroom50: "grader/targets/classroom50/run.ts" },
  gradescope: { run: "grader/targets/gradescope/run.ts", "self-check": "grader/targets/gradescope/self-check.ts" },
};
/** Students can read all the other bundles. */
const FOR_TEACHERS_ONLY = ["gradescope"];

const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // Node loads the hooks by their file's name, so they stay a file of their own.
  external: [...INSTALLED, "./typescript-hooks.js"],
  metafile: true,
  legalComments: "none",
  tsconfigRaw: {},
  // Names stay as they are, since errors are told apart by the names of their classes.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
};

const text = (path) => readFileSync(path, "utf8");

/** The declarations of the language's edition, and of all that it builds on, as one text. */
function languageDeclarations() {
  const common = createRequire(import.meta.url)("@ts-morph/common");
  const files = new Map(common.getLibFiles().map(({ fileName, text }) => [fileName, text]));
  const take = (library) => {
    const own = files.get(`lib.${library}.d.ts`) ?? "";
    files.delete(`lib.${library}.d.ts`);
    return own.replace(/^\/\/\/ <reference lib="(.+)" \/>/gm, (_, other) => take(other));
  };
  return take(LIBRARY);
}

/** See `Assets` in grader/engine/platform.ts. */
async function assets() {
  const options = { entryPoints: ["@vitest/spy"], bundle: true, write: false, globalName: "spy", minifySyntax: true };
  const libraries = readdirSync(`${SANDBOX}/libraries`).filter((name) => name.endsWith(".js"));
  return {
    guest: text(`${SANDBOX}/guest.bundle.js`),
    libraries: Object.fromEntries(
      libraries.map((name) => [basename(name, ".js"), text(`${SANDBOX}/libraries/${name}`)]),
    ),
    language: languageDeclarations(),
    spy: `"use strict";${(await build(options)).outputFiles[0].text};return spy;`,
  };
}

async function inputsOf(options) {
  return Object.keys((await build({ ...COMMON, ...options })).metafile.inputs);
}

for (const folder of [RUNTIME, PROGRAMS]) rmSync(folder, { recursive: true, force: true });
const ofWorker = await inputsOf({
  entryPoints: WORKER,
  outdir: RUNTIME,
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "importMetaUrl" },
  banner: { js: '"use strict";const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
});
copyFileSync(`${SANDBOX}/engine.wasm`, `${RUNTIME}/engine.wasm`);
writeFileSync(`${RUNTIME}/assets.json`, JSON.stringify(await assets()));

for (const [place, entryPoints] of Object.entries(ENTRIES)) {
  const banner = {
    js: 'import { createRequire as requireAt } from "node:module";const require = requireAt(import.meta.url);',
  };
  const inputs = [
    ...ofWorker,
    ...(await inputsOf({ entryPoints, outdir: `${PROGRAMS}/${place}`, format: "esm", banner })),
  ];
  if (!FOR_TEACHERS_ONLY.includes(place)) requireFitForStudents(inputs);
  writeFileSync(`${PROGRAMS}/${place}/LICENSES.txt`, licencesOf(inputs));
}

const always = [...INSTALLED, ...FOR_THE_EDITOR];
const installs = {
  withoutEditor: lockedPackages(INSTALLED),
  plain: lockedPackages(always),
  withTests: lockedPackages([...always, ...FOR_THE_EDITOR_WITH_TESTS]),
};
writeFileSync("dist/targets/handout/installs.json", JSON.stringify(installs));
