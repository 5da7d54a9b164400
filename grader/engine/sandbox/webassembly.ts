import loadQuickJs from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import type { Platform } from "../platform.js";
import { Heap, STACK_BYTES } from "./heap.js";
import { Meter } from "./meter.js";

type EmscriptenModule = ConstructorParameters<typeof QuickJSFFI>[0] & { HEAPU8: Uint8Array };

interface MachineOptions {
  memoryMegabytes: number;
  cpuLimitSeconds: number;
  now(): number;
}

export interface Machine {
  module: EmscriptenModule;
  ffi: QuickJSFFI;
  heap: Heap;
  meter: Meter;
}

const PAGES_PER_MEGABYTE = 16;
/** The engine's static data, stack and built-ins. */
const OWN_MEGABYTES = STACK_BYTES / 2 ** 20 + 1;
const TIME_ZONE_OFFSET_BYTE = 36;

/** Starts QuickJS, as metered by the build, with a memory that cannot grow and nothing of this machine in sight. */
export async function startMachine(platform: Platform, options: MachineOptions): Promise<Machine> {
  const pages = Math.max(16, options.memoryMegabytes + OWN_MEGABYTES) * PAGES_PER_MEGABYTE;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const compiled = await WebAssembly.compile(await platform.engine());
  let heap!: Heap;
  let meter!: Meter;
  // The one-letter names are those of the pinned build. The build fails if they move.
  const replacements = {
    p: options.now,
    m: (_seconds: bigint, time: number): void => new DataView(memory.buffer).setInt32(time + TIME_ZONE_OFFSET_BYTE, 0),
    k: (): boolean => {
      meter.interrupt({ kind: "memory" });
      return false;
    },
  };
  const load = loadQuickJs as unknown as (options: object) => Promise<EmscriptenModule>;
  const module = await load({
    wasmMemory: memory,
    printErr: (): void => {},
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
      const instance = new WebAssembly.Instance(compiled, {
        a: { ...imports.a, ...replacements },
        meter: { refuel: (): void => meter.refuel() },
      });
      heap = new Heap(memory, instance.exports.stackPointer as WebAssembly.Global<"i32">);
      meter = new Meter(
        instance.exports.fuel as WebAssembly.Global<"i32">,
        options.cpuLimitSeconds,
        platform.cpuSeconds,
      );
      done(instance);
    },
  });
  return { module, ffi: new QuickJSFFI(module), heap, meter };
}
