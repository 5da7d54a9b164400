import { readdirSync, readFileSync } from "node:fs";
import { builtFile } from "../../support/kit.js";

/** The build bundles each `<name>.library.ts` into this folder of `dist/`. */
export const LIBRARIES = "engine/sandbox/libraries";

let names: string[] | undefined;

/** The code of a library. The guest names it, so nothing but a file of that folder is read. */
export function librarySource(name: string): string {
  names ??= readdirSync(builtFile(LIBRARIES));
  if (!names.includes(`${name}.js`)) throw new TypeError(`There is no library ${name}.`);
  return readFileSync(builtFile(`${LIBRARIES}/${name}.js`), "utf8");
}
