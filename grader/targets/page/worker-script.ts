import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { approachesOf } from "../../api/definition.js";
import { definitionIn } from "../../course/load.js";
import type { Assignment } from "../../model/assignment.js";
import { builtFile } from "../../support/kit.js";

const COMPILER = "@ts-morph/common/dist/typescript.js";

/** It adds a quarter to the page's size, and only a teacher's own demands on the code use it. */
function needsTsMorph(assignment: Assignment): boolean {
  const approaches = definitionIn(assignment).parts.flatMap(approachesOf);
  return approaches.some(({ custom }) => custom) || assignment.code.includes('require("ts-morph")');
}

/** The whole of a page's worker: the built code, and in front of it what a handout has as files or installs. */
export async function workerScript(assignment: Assignment): Promise<string> {
  const packages = [COMPILER, ...(needsTsMorph(assignment) ? ["ts-morph"] : [])];
  const contents = `
    export { default as engine } from "./engine.wasm";
    export { default as assets } from "./assets.json";
    function load(specifier) {
      ${packages.map((name) => `if (specifier === "${name}") return require("${name}");`).join("\n")}
      throw new Error("A browser has no " + specifier);
    }
    export { load as require };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: builtFile("runtime") },
    loader: { ".wasm": "binary" },
    bundle: true,
    write: false,
    minify: true,
    target: "es2023",
    globalName: "runtime",
    legalComments: "none",
    logLevel: "silent",
    tsconfigRaw: {},
  });
  // The built code has a scope of its own, since a spec must not find a `require` among the globals.
  return `${outputFiles[0].text}((require) => {${readFileSync(builtFile("page/worker.js"), "utf8")}})(runtime.require);`;
}
