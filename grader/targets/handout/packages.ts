import { readlineSync } from "../../api/node/input/prompts.library.js";
import { PACKAGE_TYPES } from "../../api/node/input/types.host.js";
import { asJson } from "../../support/text.js";

/** The packages that the checks stand in for. A handout has the same stand-ins, so that there is nothing to install. */

const START = `import { standardInputLines } from "../../dist/api/console/standard-input.js";
import { askingWith, promptSync, readlineSync } from "../../dist/api/node/input/prompts.library.js";

const ask = askingWith(standardInputLines());
`;
/** The second name is what `require` gives. */
const END = 'export { whole as default, whole as "module.exports" };\n';

const CODE: Record<string, string> = {
  "prompt-sync": "const whole = promptSync(ask);\n",
  "readline-sync": `const whole = readlineSync(ask);\nexport const { ${Object.keys(readlineSync(String)).join(", ")} } = whole;\n`,
};

export const PACKAGES: string[] = Object.keys(CODE);

/** The files of one of them, by their names. It belongs two folders below the runtime's top. */
export function packageFiles(name: string): [string, string][] {
  const exports = { types: "./index.d.ts", default: "./index.js" };
  return [
    ["package.json", asJson({ name, version: "0.0.0", private: true, type: "module", exports })],
    ["index.js", START + CODE[name] + END],
    ["index.d.ts", `${PACKAGE_TYPES[name].replace(/^\s+/gm, "")}\n`],
  ];
}
