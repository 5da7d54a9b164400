import { assertsWith } from "../../../engine/node/basics/assert.js";
import { complaintAbout } from "../../../engine/node/basics/complaint.host.js";
import type { Assets, Platform } from "../../../engine/platform.js";
import { STACK_BYTES } from "../limits.js";

/** `worker-script.ts` puts these in front of the worker's code. */
declare const runtime: { engine: BufferSource; assets: Assets; require(specifier: string): unknown };

const { loose, strict } = assertsWith(complaintAbout);
/** All of them that a spec can have here. */
const NODES_MODULES: Record<string, object> = { assert: loose, "assert/strict": strict };

/** Unlike a timer, a message is not held back by the browser. */
function whenIdle(callback: () => void): () => void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
  return () => {
    port1.onmessage = null;
    port1.close();
  };
}

export const BROWSER: Platform = {
  engine: async () => runtime.engine,
  assets: runtime.assets,
  stackBytes: STACK_BYTES,
  // A browser tells only the time that has passed.
  cpuSeconds: () => performance.now() / 1000,
  whenIdle,
  require: (specifier) => NODES_MODULES[specifier.replace(/^node:/, "")] ?? runtime.require(specifier),
};
