import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { builtFile } from "../../support/kit.js";
import { withForwardSlashes } from "../../support/slashes.js";
import { PROVIDED_CALL } from "./converse.js";
import { nativeRun } from "./run.js";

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
const IMPORT_TO_STAND_IN_FOR =
  /(\bfrom\s*|\bimport\s*\(\s*)["'](?:node:)?((?:fs|readline)(?:\/promises)?|(?:prompt|readline)-sync|process)["']/g;
const PREPARATION = "gradekit-preparation:";
const PREPARE_TEST = quoted(builtFile("targets/vitest/prepare-test.js"));

function quoted(path: string): string {
  return JSON.stringify(withForwardSlashes(path));
}

/** Where a file such as `solution/<id>/name.ts` lies in its course. */
function placeOf(file: string): { course: string; top: string; id: string } {
  const course = dirname(dirname(dirname(file)));
  const [top, id = ""] = relative(course, file).split(sep);
  return { course, top, id };
}

async function exportsOf(file: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [file],
    format: "esm",
    write: false,
    metafile: true,
    outdir: "unused",
  });
  return Object.values(metafile.outputs)[0].exports.filter((name) => name !== "default");
}

/** Passes on a provided file's exports, and lets `converse` see and answer the calls to its functions. */
async function watching(file: string): Promise<string> {
  const lines = (await exportsOf(file)).map((name) => `export const ${name} = watch("${name}", provided.${name});`);
  return `import * as provided from ${JSON.stringify(file)};
    const watch = (name, value) => typeof value !== "function" ? value : new Proxy(value, {
      apply(target, self, args) {
        const call = () => Reflect.apply(target, self, args);
        const observer = globalThis[Symbol.for("${PROVIDED_CALL}")];
        return observer ? observer(name, args, call) : call();
      },
    });
    ${lines.join("\n")}`;
}

/** A module such as `fs`. Each call goes to the one of the conversation that is then under way. */
function standIn(name: string): string {
  if (name === "process")
    return `export const { stdin, stdout, stderr, argv, env, platform, cwd, nextTick, hrtime, uptime } = process;
      export const exit = (code) => process.exit(code);
      export default process;`;
  const module = nativeRun().module(name) as object;
  const members = Object.keys(module).map((key) => `export const ${key} = whole.${key};`);
  return `import { nativeRun } from ${PREPARE_TEST};
    const following = (find) => Object(find()) !== find() ? find() : new Proxy(find(), {
      get: (_, key) => key === "prototype" ? find()[key] : following(() => find()[key]),
      apply: (_, self, args) => Reflect.apply(find(), self, args),
    });
    const whole = following(() => nativeRun().module("${name}"));
    export default whole;
    ${members.join("\n")}`;
}

function preparation(spec: string): string {
  const { course, id } = placeOf(spec);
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
      if (specifier.startsWith(PREPARATION) || specifier.startsWith(STAND_IN)) return `\0${specifier}.js`;
      if (!importer || !specifier.startsWith("./")) return undefined;
      const { course, top, id } = placeOf(importer);
      const provided = join(course, "assignments", id, `${specifier.replace(/\.[jt]s$/, "")}.ts`);
      const isProvided = top === "solution" && existsSync(provided);
      return isProvided ? `\0${WATCHED}${withForwardSlashes(provided)}.js` : undefined;
    },
    async load(id) {
      const makers = { [WATCHED]: watching, [STAND_IN]: standIn, [PREPARATION]: preparation };
      const kind = Object.keys(makers).find((start) => id.startsWith(`\0${start}`)) as keyof typeof makers | undefined;
      return kind && makers[kind](id.slice(kind.length + 1, -".js".length));
    },
    // Every line keeps its number.
    transform(code, file) {
      if (file.startsWith("\0") || !file.endsWith(".ts")) return undefined;
      const { course, top, id } = placeOf(file);
      const definition = join(course, "assignments", id, "assignment.ts");
      if (!existsSync(definition) || relative(definition, file) === "") return undefined;
      // Vitest asks no plugin where one of Node's own modules is, so the import itself has to change.
      if (top !== "tests") return { code: code.replace(IMPORT_TO_STAND_IN_FOR, `$1"${STAND_IN}$2"`), map: null };
      return file.endsWith(".spec.ts")
        ? { code: `import ${quoted(PREPARATION + file)};${code}`, map: null }
        : undefined;
    },
  };
}
