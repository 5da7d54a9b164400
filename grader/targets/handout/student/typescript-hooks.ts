import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transform } from "sucrase";
import { decodeSource } from "../../../support/decode.js";
import { commonJsPrelude } from "./common-js.js";
import { standInFor } from "./handout.js";

// The prelude imports this from the bundle that it is in.
export { commonJsOf } from "./common-js.js";

/** Module hooks that let Node run the student's own TypeScript, on their own machine, where a debugger can follow it. */

type Next<Value> = (specifier: string, context: object) => Value;

export function resolve<Value>(specifier: string, context: { parentURL?: string }, next: Next<Value>): Value | object {
  const standIn = standInFor(specifier);
  if (standIn) return { url: pathToFileURL(standIn).href, shortCircuit: true };
  const { parentURL } = context;
  const isOwn = specifier.startsWith(".") && parentURL?.endsWith(".ts");
  const source = isOwn && new URL(`${specifier.replace(/\.[jt]s$/, "")}.ts`, parentURL);
  return next(source && existsSync(source) ? source.href : specifier, context);
}

export function load<Value>(url: string, context: object, next: Next<Value>): Value | object {
  if (!url.endsWith(".ts")) return next(url, context);
  const filePath = fileURLToPath(url);
  const { code, sourceMap } = transform(decodeSource(readFileSync(filePath)), {
    transforms: ["typescript"],
    disableESTransforms: true,
    filePath,
    sourceMapOptions: { compiledFilename: url },
  });
  const map = Buffer.from(JSON.stringify({ ...sourceMap, sources: [url] })).toString("base64");
  return {
    format: "module",
    shortCircuit: true,
    source: `${commonJsPrelude(code, filePath)}${code.replace(/^#!/, "//")}\n//# sourceMappingURL=data:application/json;base64,${map}`,
  };
}
