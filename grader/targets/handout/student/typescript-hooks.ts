import { readFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transform } from "sucrase";
import { isJavaScript } from "../../../model/language.js";
import { decodeSource } from "../../../support/decode.js";
import { withForwardSlashes } from "../../../support/slashes.js";
import { commonJsPrelude, fileFor } from "./common-js.js";
import { standInFor } from "./handout.js";

// The prelude imports this from the bundle that it is in.
export { commonJsOf } from "./common-js.js";

/** Module hooks that let Node run the student's own code as the checks do, on their own machine, where a debugger can follow it. */

function isStudents(url: string | undefined): url is string {
  const isOurs = url?.startsWith(new URL(".", import.meta.url).href) || url?.includes("/node_modules/");
  return !!url?.startsWith("file:") && !isOurs;
}

type Next<Value> = (specifier: string, context: object) => Value;

export function resolve<Value>(specifier: string, context: { parentURL?: string }, next: Next<Value>): Value | object {
  const standIn = standInFor(specifier);
  if (standIn) return { url: pathToFileURL(standIn).href, shortCircuit: true };
  const { parentURL } = context;
  const file = isStudents(parentURL) && fileFor(specifier, fileURLToPath(parentURL));
  // Only its ending changes, since this hook may be asked on behalf of `require`, which takes no URL.
  return next(file ? `./${withForwardSlashes(relative(dirname(fileURLToPath(parentURL)), file))}` : specifier, context);
}

export function load<Value>(url: string, context: { format?: string }, next: Next<Value>): Value | object {
  // Node itself runs CommonJS.
  const isModule = isJavaScript(url) && isStudents(url) && context.format === "module";
  if (!url.endsWith(".ts") && !isModule) return next(url, context);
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
