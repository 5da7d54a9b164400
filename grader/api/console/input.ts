export type Reader = Pick<Input, "next" | "nextLine" | "hasNext" | "hasNextLine">;

/** The global that holds the one `Reader` of all scanners. */
export const SHARED_INPUT: unique symbol = Symbol.for("gradekit.input");

/** Gives the next line without its line end, waiting for it if need be, or nothing at the end of input. */
export type LineSource = () => string | undefined;

export class EndOfInput extends Error {
  constructor() {
    super("The input has ended: there is nothing more to read.");
  }
}

/** Lines of input, read as Java's Scanner reads them. */
export class Input {
  /** Lines that were taken but not yet read to their end. Only `hasNext` looks further than one. */
  private readonly waiting: string[] = [];

  constructor(
    private readonly takeLine: LineSource,
    private readonly isAtEnd: () => boolean = () => false,
  ) {}

  hasNextLine(): boolean {
    return this.waiting.length > 0 || (!this.isAtEnd() && this.take());
  }

  hasNext(): boolean {
    return this.findWord(() => !this.isAtEnd() && this.take());
  }

  nextLine(): string {
    if (this.waiting.length === 0 && !this.take()) throw new EndOfInput();
    return this.waiting.shift() as string;
  }

  next(): string {
    if (!this.findWord(() => this.take())) throw new EndOfInput();
    while (!/\S/.test(this.waiting[0])) this.waiting.shift();
    const [passed, word] = /^\s*(\S+)/.exec(this.waiting[0]) as RegExpExecArray;
    this.waiting[0] = this.waiting[0].slice(passed.length);
    return word;
  }

  private findWord(takeMore: () => boolean): boolean {
    while (!this.waiting.some((line) => /\S/.test(line))) {
      if (!takeMore()) return false;
    }
    return true;
  }

  private take(): boolean {
    const line = this.takeLine();
    if (line !== undefined) this.waiting.push(line.replace(/\r$/, ""));
    return line !== undefined;
  }
}

let otherLines: LineSource = () => undefined;

/** Says where lines come from when no check types them. */
export function readOtherwiseFrom(lines: LineSource): void {
  otherLines = lines;
}

export function sharedInput(): Reader {
  const globals = globalThis as { [SHARED_INPUT]?: Reader };
  globals[SHARED_INPUT] ??= new Input(otherLines);
  return globals[SHARED_INPUT];
}
