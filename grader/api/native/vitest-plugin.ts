import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { PROVIDED_CALL } from "./converse.js";

/** The little of a Vite plugin that this one has. */
export interface VitestPlugin {
  name: string;
  enforce: "pre";
  resolveId(specifier: string, importer: string | undefined): string | undefined;
  load(id: string): Promise<string | undefined>;
}

const WATCHED = "\0gradekit-provided:";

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

/** Lets plain vitest run a course's specs on its solutions, which import provided files from `assignments/<id>/`. */
export function gradekit(): VitestPlugin {
  return {
    name: "gradekit",
    enforce: "pre",
    resolveId(specifier, importer) {
      if (!importer || !specifier.startsWith("./")) return undefined;
      const course = dirname(dirname(dirname(importer)));
      const [top, id] = relative(course, importer).split(sep);
      const provided = join(course, "assignments", `${id}`, `${specifier.replace(/\.[jt]s$/, "")}.ts`);
      return top === "solution" && existsSync(provided) ? `${WATCHED}${provided.replaceAll(sep, "/")}.js` : undefined;
    },
    load: async (id) => (id.startsWith(WATCHED) ? watching(id.slice(WATCHED.length, -".js".length)) : undefined),
  };
}
