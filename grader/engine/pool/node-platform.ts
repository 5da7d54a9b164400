import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Platform } from "../platform.js";
import { KIT_RUNTIME } from "./runtime.js";

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Node gets to an immediate only when no promise has anything left to do. A file that a spec reads is waited for. */
function whenIdle(callback: () => void): () => void {
  const look = (): void => {
    if (process.getActiveResourcesInfo().some((kind) => kind.startsWith("FSReq"))) turn = setImmediate(look);
    else callback();
  };
  let turn = setImmediate(look);
  return () => clearImmediate(turn);
}

/** `folder` holds the runtime: the kit's own, or a copy of it, as in a handout. */
export function nodePlatform(folder: string = KIT_RUNTIME.folder): Platform {
  return {
    engine: () => readFile(join(folder, "engine.wasm")),
    assets: JSON.parse(readFileSync(join(folder, "assets.json"), "utf8")),
    cpuSeconds,
    whenIdle,
    require: createRequire(import.meta.url),
  };
}
