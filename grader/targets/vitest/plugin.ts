import { join } from "node:path";
import { build } from "esbuild";
import { endingOf } from "../../model/language.js";
import { builtFile } from "../../support/kit.js";
import { withForwardSlashes } from "../../support/slashes.js";
import { commonJsExportsOf } from "./common-js.js";
import { courseFileFor, importedFrom, type Place, placeOf } from "./place.js";
import { nativeRun } from "./run.js";
import { MODULES_TO_STAND_IN_FOR } from "./stand-ins.js";

/** The little of a Vite plugin that this one has. */
export interface VitestPlugin {
  name: string;
  enforce: "pre";
  resolveId(specifier: string, importer: string | undefined): string | undefined;
  load(id: string): Promise<string | undefined>;
  transform(code: string, file: string): { code: string; map: null } | undefined;
}

const WATCHED = "gradekit-provided:";
const STAND_IN = "gradekit-module:";
const IMPORT_TO_STAND_IN_FOR = new RegExp(
  `(\\bfrom\\s*|\\bimport\\s*\\(\\s*)["'](?:node:)?(${MODULES_TO_STAND_IN_FOR.source}|process)["']`,
  "g",
);
const COMMON_JS = "gradekit-commonjs:";
/** Vitest forgets this module with all others, so a script and what it requires then run afresh. */
const REQUIRED = "gradekit-required:";
const STAND_INS = quoted(builtFile("targets/vitest/stand-ins.js"));
const PREPARATION = "gradekit-preparation:";
const PREPARE_TEST = quoted(builtFile("targets/vitest/prepare-test.js"));

function quoted(path: string): string {
  return JSON.stringify(withForwardSlashes(path));
}

async function exportsOf(file: string): Promise<string[]> {
  const commonJs = commonJsExportsOf(file);
  if (commonJs) return [...new Set(["default", ...commonJs.map(({ name }) => name)])];
  const { metafile } = await build({
    entryPoints: [file],
    format: "esm",
    write: false,
    metafile: true,
    outdir: "unused",
  });
  return Object.values(metafile.outputs)[0].exports;
}

/** Any text can be the name of an export, and not of a variable. */
function exporting(names: string[], sourceFor: (quotedName: string) => string): string {
  const lines = names
    .map((name) => JSON.stringify(name))
    .map((name, at) => `const value${at} = ${sourceFor(name)}; export { value${at} as ${name} };`);
  return lines.join("\n");
}

/** Passes on a provided file's exports, with its functions watched. */
async function watching(file: string): Promise<string> {
  return `import * as provided from ${JSON.stringify(commonJsExportsOf(file) ? COMMON_JS + file : file)};
    import { watch } from ${STAND_INS};
    ${exporting(await exportsOf(file), (name) => `watch(${name} === "default" ? provided.default?.name : ${name}, provided[${name}])`)}`;
}

/** A CommonJS file as an ES module. As in the checks, what takes the place of its exports has its own name too. */
async function asModule(file: string): Promise<string> {
  const wholes = ["default", commonJsExportsOf(file)?.find(({ isDefault }) => isDefault)?.name];
  return `import { requireFile } from ${quoted(builtFile("targets/vitest/common-js.js"))};
    import required from "${REQUIRED}";
    const whole = requireFile(${quoted(file)}, required);
    ${exporting(await exportsOf(file), (name) => (wholes.includes(JSON.parse(name)) ? "whole" : `whole[${name}]`))}`;
}

function standIn(name: string): string {
  if (name === "process")
    return `export const { stdin, stdout, stderr, argv, env, platform, cwd, nextTick, hrtime, uptime } = process;
      export const exit = (code) => process.exit(code);
      export default process;`;
  const module = nativeRun().module(name) as object;
  const members = Object.keys(module).map((key) => `export const ${key} = whole.${key};`);
  return `import { moduleStandIn } from ${STAND_INS};
    const whole = moduleStandIn("${name}");
    export default whole;
    ${members.join("\n")}`;
}

function preparation(spec: string): string {
  const { course, id } = placeOf(spec) as Place;
  return `import { beforeEach, vi } from "vitest";
    import { prepareTest } from ${PREPARE_TEST};
    import definition from ${quoted(join(course, "assignments", id, "assignment.ts"))};
    const importAfresh = (path) => (vi.resetModules(), import(/* @vite-ignore */ path));
    beforeEach(() => prepareTest({ ...${JSON.stringify({ course, id })}, data: definition.data, importAfresh }));`;
}

/**
 * Lets plain vitest run a course's specs on its solutions. These import provided files from `assignments/<id>/`, and get
 * the input and the disk of a check in place of the real ones.
 */
export function gradekit(): VitestPlugin {
  return {
    name: "gradekit",
    enforce: "pre",
    resolveId(specifier, importer) {
      if ([PREPARATION, STAND_IN, COMMON_JS, REQUIRED].some((start) => specifier.startsWith(start)))
        return `\0${specifier}.js`;
      if (!importer) return undefined;
      const imported = importedFrom(importer, specifier);
      if (imported?.isProvided) return `\0${WATCHED}${imported.file}.js`;
      const file = imported?.file ?? courseFileFor(specifier, importer);
      return file && commonJsExportsOf(file) ? `\0${COMMON_JS}${withForwardSlashes(file)}.js` : imported?.file;
    },
    async load(id) {
      const makers = {
        [WATCHED]: watching,
        [STAND_IN]: standIn,
        [PREPARATION]: preparation,
        [COMMON_JS]: asModule,
        [REQUIRED]: () => "export default new Map();",
      };
      const kind = Object.keys(makers).find((start) => id.startsWith(`\0${start}`)) as keyof typeof makers | undefined;
      return kind && makers[kind](id.slice(kind.length + 1, -".js".length));
    },
    // Every line keeps its number.
    transform(code, file) {
      const { top, path } = (!file.startsWith("\0") && endingOf(file) && placeOf(file)) || {};
      if (!top || (top === "assignments" && path === "assignment.ts")) return undefined;
      // Vitest asks no plugin where one of Node's own modules is, so the import itself has to change.
      if (top !== "tests") return { code: code.replace(IMPORT_TO_STAND_IN_FOR, `$1"${STAND_IN}$2"`), map: null };
      return /\.spec\.[jt]s$/.test(file)
        ? { code: `import ${quoted(PREPARATION + file)};${code}`, map: null }
        : undefined;
    },
  };
}
