/** Values that arrive one by one, for `for await` to go through. */
export class Queue<Value> implements AsyncIterableIterator<Value> {
  private readonly values: Value[] = [];
  private readonly takers: { resolve(result: IteratorResult<Value>): void; reject(error: unknown): void }[] = [];
  private taken = 0;
  private ending: { error?: unknown } | undefined;

  /** `onWait` is called when the program starts to wait for a value. */
  constructor(private readonly onWait: () => void) {}

  get isAwaited(): boolean {
    return this.takers.length > 0;
  }

  push(value: Value): void {
    this.values.push(value);
    this.handOut();
  }

  end(error?: unknown): void {
    this.ending ??= { error };
    this.handOut();
  }

  next(): Promise<IteratorResult<Value>> {
    return new Promise((resolve, reject) => {
      this.takers.push({ resolve, reject });
      this.handOut();
      if (this.isAwaited) this.onWait();
    });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private handOut(): void {
    while (this.isAwaited && this.taken < this.values.length)
      this.takers.shift()?.resolve({ value: this.values[this.taken++], done: false });
    for (const { resolve, reject } of this.ending ? this.takers.splice(0) : []) {
      if (this.ending?.error) reject(this.ending.error);
      else resolve({ value: undefined, done: true });
    }
  }
}
