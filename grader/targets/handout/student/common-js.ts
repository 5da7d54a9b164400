import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { ENDINGS, endingOf, withoutEnding } from "../../../model/language.js";
import { decodeSource } from "../../../support/decode.js";

/** Examples on the web use `require`, `module` and `__dirname`, which an ES module lacks. The checks allow them. */

const NAMES = ["require", "module", "__dirname", "__filename"] as const;
type CommonJs = Record<(typeof NAMES)[number], unknown>;

const required = new Map<string, { exports: object }>();
const main = { exports: {} };

/** The student's or the provided file that a relative import in `from` means, whatever ending the import gives it. */
export function fileFor(specifier: string, from: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const stem = withoutEnding(resolve(dirname(from), specifier));
  const endings = from.endsWith(".ts") ? [".ts"] : [endingOf(specifier), ...ENDINGS].filter(Boolean);
  return [stem, resolve(stem, "index")].flatMap((path) => endings.map((ending) => path + ending)).find(existsSync);
}

/** Node cannot require TypeScript, nor CommonJS in a project of ES modules. */
function requireOwn(file: string): object {
  const module = required.get(file) ?? { exports: {} };
  if (required.has(file)) return module.exports;
  required.set(file, module);
  const { code } = transform(decodeSource(readFileSync(file)), {
    transforms: ["typescript", "imports"],
    filePath: file,
  });
  const names = { ...commonJsOf(file), module, exports: module.exports };
  compileFunction(`{${code}\n}`, Object.keys(names), { filename: file })(...Object.values(names));
  return module.exports;
}

export function commonJsOf(file: string): CommonJs {
  const require = (specifier: string): unknown => {
    const own = fileFor(specifier, file);
    return own ? requireOwn(own) : createRequire(file)(specifier);
  };
  const module = file === process.argv[1] ? main : { exports: {} };
  return { require: Object.assign(require, { main }), module, __dirname: dirname(file), __filename: file };
}

/** Code for the start of a file's first line, that declares what the file uses of those and does not declare itself. */
export function commonJsPrelude(code: string, file: string): string {
  const isWanted = (name: string): boolean =>
    new RegExp(`\\b${name}\\b`).test(code) &&
    !new RegExp(`^\\s*(export\\s+)?(const|let|var|function|class|import)\\s[^=(\\n]*(?<!["':])\\b${name}\\b`, "m").test(
      code,
    );
  const path = JSON.stringify(file);
  const isMain = code.includes("import.meta.main") ? `import.meta.main = process.argv[1] === ${path};` : "";
  const wanted = NAMES.filter(isWanted);
  if (wanted.length === 0) return isMain;
  return `import { commonJsOf as __commonJsOf } from "${import.meta.url}"; const { ${wanted} } = __commonJsOf(${path});${isMain}`;
}
