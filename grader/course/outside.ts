import { transform } from "esbuild";
import { SPEC_TIMER_MODULES } from "./spec-timers.js";

/** The globals by which code can get at files, the environment, the network, the clock or chance. */
const WAYS_OUT =
  `require process fetch WebSocket EventSource navigator localStorage Date Temporal Intl performance crypto
  globalThis global eval Function`.split(/\s+/);

/** All packages but ts-morph are compiled into the code, and so change it when they change. */
function isSelfContained(module: string): boolean {
  return /^(vitest|gradekit([:/].*)?|(node:)?assert(\/strict)?)$/.test(module) || module in SPEC_TIMER_MODULES;
}

/** A module or a global through which an assignment's compiled code could depend on something besides itself, if any. */
export async function wayOutOf(code: string): Promise<string | undefined> {
  // Unlike a search of the text, `define` passes over strings, comments, properties and variables of the same name.
  const { code: marked } = await transform(code, {
    define: Object.fromEntries(WAYS_OUT.map((name) => [name, `WAY_OUT_${name}`])),
  });
  const uses = [...marked.matchAll(/\b(?:WAY_OUT_require|import)\("([^"]*)"\)|WAY_OUT_(\w+)|\bimport(?=\()/g)];
  return uses.map(([whole, module, global]) => module ?? global ?? whole).find((name) => !isSelfContained(name));
}
