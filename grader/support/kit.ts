import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's own folder. This file is two levels below it, both as source and as built. */
export const KIT_ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

export interface KitManifest {
  version: string;
  engines: { node: string };
  dependencies: Record<string, string>;
}

export function kitManifest(): KitManifest {
  return JSON.parse(readFileSync(join(KIT_ROOT, "package.json"), "utf8"));
}

export function builtFile(path: string): string {
  return join(KIT_ROOT, "dist", path);
}
