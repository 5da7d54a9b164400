import { LIBRARY_ARRIVES } from "../protocol.js";
import { ask } from "./host.js";

const loaded: Record<string, unknown> = Object.create(null);
let arrived: unknown;

Object.defineProperty(globalThis, LIBRARY_ARRIVES, {
  value: (exports: unknown): void => {
    arrived = exports;
  },
});

/**
 * The exports of `<name>.library.ts`. All that the engine holds is copied back before each check, so large code that few
 * submissions need is loaded only when one does. Loading it costs no steps.
 */
export function library<Exports>(name: string): Exports {
  if (!(name in loaded)) {
    ask("library", name);
    loaded[name] = arrived;
  }
  return loaded[name] as Exports;
}
