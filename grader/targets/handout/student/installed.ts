import { existsSync, readFileSync } from "node:fs";
import { decodeSource } from "../../../support/decode.js";
import { UserError } from "../../../support/user-error.js";
import { inHandout } from "./handout.js";

const EXACT_VERSION = /^\d+\.\d+\.\d+$/;

function manifestIn(folder: string): { version?: string; dependencies?: Record<string, string> } {
  const file = inHandout(`${folder}/package.json`);
  return existsSync(file) ? JSON.parse(decodeSource(readFileSync(file))) : {};
}

/** Node would otherwise take a package from a folder further up, or one that was installed before an update. */
export function requireInstalled(): void {
  const { dependencies = {} } = manifestIn(".");
  const pinned = Object.entries(dependencies).filter(([, version]) => EXACT_VERSION.test(version));
  if (pinned.every(([name, version]) => manifestIn(`node_modules/${name}`).version === version)) return;
  throw new UserError(
    existsSync(inHandout("node_modules"))
      ? "Run npm install again. Some packages are missing, or the handout now needs other ones."
      : "Run npm install first. It is needed only once.",
  );
}
