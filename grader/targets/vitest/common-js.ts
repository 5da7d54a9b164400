import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { type Exported, exportsOf, isCommonJsFile, outline } from "../../course/outline.js";
import { isJavaScript } from "../../model/language.js";
import { decodeSource } from "../../support/decode.js";
import { importedFrom } from "./place.js";
import { MODULES_TO_STAND_IN_FOR, moduleStandIn, watch } from "./stand-ins.js";

/**
 * Runs a course's CommonJS files under plain vitest. Vitest would run them in strict mode, and Node would refuse them in a
 * course whose package.json says "type": "module".
 */

/** The files that have begun to run, by path. */
export type Required = Map<string, { exports: unknown }>;

const HAS_STAND_IN = new RegExp(`^(?:node:)?(${MODULES_TO_STAND_IN_FOR.source})$`);

/** Nothing for a file that is not CommonJS. */
export function commonJsExportsOf(file: string): Exported[] | undefined {
  const statements = isJavaScript(file) && outline(decodeSource(readFileSync(file)), file);
  return statements && isCommonJsFile(statements, file) ? exportsOf(statements) : undefined;
}

function watchAll(whole: unknown): unknown {
  if (typeof whole === "function") return watch(whole.name, whole);
  return Object(whole) === whole
    ? new Proxy(whole as object, { get: (own, key) => watch(String(key), Reflect.get(own, key)) })
    : whole;
}

export function requireFile(file: string, required: Required): unknown {
  const begun = required.get(file);
  if (begun) return begun.exports;
  const module = { exports: {} };
  required.set(file, module);
  const require = (specifier: string): unknown => {
    const own = importedFrom(file, specifier);
    const name = HAS_STAND_IN.exec(specifier)?.[1];
    if (!own) return name ? moduleStandIn(name) : createRequire(file)(specifier);
    const whole = commonJsExportsOf(own.file) ? requireFile(own.file, required) : createRequire(file)(own.file);
    return own.isProvided ? watchAll(whole) : whole;
  };
  const main = process.argv[1] && pathToFileURL(process.argv[1]).href === pathToFileURL(file).href ? module : {};
  const names = {
    module,
    exports: module.exports,
    require: Object.assign(require, { main }),
    __filename: file,
    __dirname: dirname(file),
  };
  // Coverage knows a file by its URL.
  const options = { filename: pathToFileURL(file).href };
  const source = decodeSource(readFileSync(file)).replace(/^#!/, "//");
  compileFunction(source, Object.keys(names), options).apply(module.exports, Object.values(names));
  return module.exports;
}
