import type { Surroundings, World } from "../capability.js";
import { withLacking } from "../lacking.js";
import { Readable } from "../streams/readable.js";

export type Keyboard = Pick<World, "takeLine" | "isAtEnd">;

/** `process.stdin`, at which a person types a line whenever the program has nothing to do but wait for one. */
export class StandardInput extends Readable {
  readonly fd = 0;

  constructor(
    around: Surroundings,
    private readonly keyboard: Keyboard,
  ) {
    super(around);
    withLacking(StandardInput.prototype, "ReadStream", around);
  }

  wake(): void {}

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  setRawMode(): this {
    return this;
  }

  /** Gives the program a line or the end of input, and says whether it was waiting for either. */
  type(): boolean {
    const { wants, keyboard } = this;
    if (!wants) return false;
    const isAtEnd = wants !== "line" && keyboard.isAtEnd();
    if (wants === "end" && !isAtEnd) return false;
    if (!isAtEnd) this.around.noteReading(this.lineReaders.size > 0 ? "readline" : "process.stdin");
    const line = isAtEnd ? undefined : keyboard.takeLine();
    if (line === undefined) this.deliverEnd();
    else
      this.deliver(
        () => `${line}\n`,
        () => Buffer.from(`${line}\n`),
      );
    return true;
  }

  /** Undoes what a program has done to stop reading. */
  reopen(): void {
    this.destroyed = false;
    this.readableEnded = false;
  }
}
