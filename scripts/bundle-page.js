// Bundles the two halves of the student's page: what they see, and the worker that runs their code.
// The compiler is left out, as it would double the time of a build. `gradekit page` adds it.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { requireFitForStudents } from "./fit-for-students.js";
import { licencesOf } from "./licences.js";
import { lockedPackages } from "./locked-packages.js";

const [SOURCE, OUT] = ["grader/targets/page", "dist/page"];

/** What a page may hold beyond what a handout may. */
const ALSO_ALLOWED = {
  code: [/^targets\/page\/(browser\/|worker\/|(given|messages|limits)\.ts$)/, /^report\/html\//],
  packages: [
    ...["autocomplete", "commands", "lang-javascript", "lint", "search"].map((name) => `@codemirror/${name}`),
    "fflate",
    "markdown-it",
    "preact",
  ],
};

const COMMON = { bundle: true, format: "iife", target: "es2023", metafile: true, legalComments: "none" };

const bundles = await Promise.all([
  build({
    ...COMMON,
    entryPoints: [`${SOURCE}/browser/start.ts`, `${SOURCE}/browser/main.tsx`],
    outdir: OUT,
    minify: true,
    jsx: "automatic",
    jsxImportSource: "preact",
  }),
  build({
    ...COMMON,
    entryPoints: [`${SOURCE}/worker/main.ts`],
    outfile: `${OUT}/worker.js`,
    external: ["@ts-morph/common"],
    tsconfigRaw: {},
    // Names stay as they are, since errors are told apart by the names of their classes.
    minifyWhitespace: true,
    minifySyntax: true,
    // QuickJS's loader asks where it is, and has no use for the answer.
    define: { "import.meta.url": '"file:///"' },
  }),
]);
const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
requireFitForStudents(inputs, ALSO_ALLOWED);

const addedLater = Object.keys(lockedPackages(["ts-morph"]).packages);
const [compilersNotice] = /\/\*!.*?\*\//s.exec(
  readFileSync("node_modules/@ts-morph/common/dist/typescript.js", "utf8"),
);
writeFileSync(`${OUT}/LICENSES.txt`, `${licencesOf([...inputs, ...addedLater])}\n\nTypeScript\n\n${compilersNotice}\n`);
