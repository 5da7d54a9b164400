/** What QuickJS's calls may fill. That is over 5,000 calls of a graded function, each by way of a callback. */
export const STACK_LIMIT_BYTES = 8 * 2 ** 20;
/** Emscripten lays memory out as static data, then a stack of this size, then the heap. */
const ORIGINAL_STACK_BYTES = 5 * 2 ** 20;
/** With enough left for the calls that report an overflow. */
export const STACK_BYTES: number = STACK_LIMIT_BYTES + 2 ** 20;

export interface Snapshot {
  statics: Uint8Array;
  heap: Uint8Array;
}

/**
 * Saves and restores all that the engine knows, by copying its memory. That is some fifty times quicker than a new
 * context, leaves nothing of earlier code behind, and also repairs an engine that was stopped halfway through a step.
 */
export class Heap {
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array;
  private readonly start: number;
  /** Which word of the static data holds the allocator's end of the heap. */
  private readonly endWord: number;

  /** To be made before the engine has allocated anything, while the heap's end is still its start. */
  constructor(
    memory: WebAssembly.Memory,
    private readonly stackPointer: WebAssembly.Global<"i32">,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
    const endOfStatics = stackPointer.value - ORIGINAL_STACK_BYTES;
    this.endWord = this.words.subarray(0, endOfStatics / 4).indexOf(stackPointer.value);
    if (this.endWord < 0) throw new Error("The engine's memory is not laid out as expected.");
    // The stack grows down from where the heap starts, so moving that up makes the stack larger.
    this.start = endOfStatics + STACK_BYTES;
    this.words[this.endWord] = this.start;
    stackPointer.value = this.start;
  }

  snapshot(): Snapshot {
    return {
      statics: this.bytes.slice(0, this.start - STACK_BYTES),
      heap: this.bytes.slice(this.start, this.words[this.endWord]),
    };
  }

  restore(snapshot: Snapshot): void {
    // Not even a fault in the engine could then read what earlier code left above the heap.
    this.bytes.fill(0, this.start + snapshot.heap.length, this.words[this.endWord]);
    this.bytes.set(snapshot.statics);
    this.bytes.set(snapshot.heap, this.start);
    this.stackPointer.value = this.start;
  }
}
