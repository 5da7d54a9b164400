import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { builtFile } from "../../support/kit.js";
import { PROVIDED_CALL } from "./converse.js";
import { nativeRun } from "./run.js";

/** The little of a Vite plugin that this one has. */
export interface VitestPlugin {
  name: string;
  enforce: "pre";
  resolveId(specifier: string, importer: string | undefined): string | undefined;
  load(id: string): Promise<string | undefined>;
  transform(code: string, id: string): { code: string; map: null } | undefined;
}

const WATCHED = "\0gradekit-provided:";
const STAND_IN = "\0gradekit-module:";
const STOOD_IN_FOR = ["fs", "fs/promises", "readline", "readline/promises", "prompt-sync", "readline-sync"];
const PREPARATION = "gradekit-preparation:";
const PREPARE_TEST = quoted(builtFile("api/native/prepare-test.js"));

function quoted(path: string): string {
  return JSON.stringify(path.replaceAll(sep, "/"));
}

/** Where a file such as `solution/<id>/name.ts` lies in its course. Any other file has no such place. */
function placeOf(file: string): { course: string; top: string; id: string } | undefined {
  const course = dirname(dirname(dirname(file)));
  const [top, id] = relative(course, file).split(sep);
  return id && existsSync(join(course, "assignments", id, "assignment.ts")) ? { course, top, id } : undefined;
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
  const { course, id } = placeOf(spec) as { course: string; id: string };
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
      if (specifier.startsWith(PREPARATION)) return `\0${specifier}.js`;
      const place = importer && !importer.startsWith("\0") ? placeOf(importer) : undefined;
      if (!place || place.top === "tests") return undefined;
      const { course, top, id } = place;
      const name = specifier.replace(/^node:/, "");
      if (STOOD_IN_FOR.includes(name)) return STAND_IN + name;
      const provided = join(course, "assignments", id, `${specifier.replace(/\.[jt]s$/, "")}.ts`);
      const isProvided = top === "solution" && specifier.startsWith("./") && existsSync(provided);
      return isProvided ? `${WATCHED}${provided.replaceAll(sep, "/")}.js` : undefined;
    },
    async load(id) {
      if (id.startsWith(STAND_IN)) return standIn(id.slice(STAND_IN.length));
      if (id.startsWith(`\0${PREPARATION}`)) return preparation(id.slice(PREPARATION.length + 1, -".js".length));
      return id.startsWith(WATCHED) ? watching(id.slice(WATCHED.length, -".js".length)) : undefined;
    },
    transform(code, id) {
      if (!id.endsWith(".spec.ts") || placeOf(id)?.top !== "tests") return undefined;
      // On the first line, so that every line keeps its number.
      return { code: `import ${JSON.stringify(PREPARATION + id)};${code}`, map: null };
    },
  };
}
