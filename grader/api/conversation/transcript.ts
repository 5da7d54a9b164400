/** What to run, and what to type into it. */
export interface Dialogue {
  /** A function, or the file of a script. */
  name: string;
  isScript: boolean;
  args: unknown[];
  input: string[];
  /** Typed before `input`, within the first turn. */
  prelude?: string[];
  endsInput: boolean;
  /** For each provided function, what it answers in turn. */
  answers: Record<string, unknown[]>;
  /** What the disk holds at the start. */
  files?: Readonly<Record<string, string>>;
}

/** What happened. */
export interface Transcript {
  dialogue: Dialogue;
  /** What was shown before the first line was taken, and after each line that was. */
  pieces: string[];
  /** `waiting`: it asked for more input than the dialogue has. `stopped`: it crashed, or broke a limit. */
  ending: "finished" | "waiting" | "stopped";
  returned?: unknown;
  providedCalls: { name: string; args: unknown[] }[];
}

/** Splits output each time a line of input is taken. */
export class Recorder {
  readonly pieces: string[] = [""];
  private ofPrelude = 0;

  constructor(private readonly dialogue: Pick<Dialogue, "input" | "prelude" | "endsInput">) {}

  isAtEnd(): boolean {
    const { endsInput, input, prelude = [] } = this.dialogue;
    return endsInput && this.ofPrelude === prelude.length && this.pieces.length > input.length;
  }

  write(text: string): void {
    this.pieces[this.pieces.length - 1] += text;
  }

  /** The next line, or nothing when all have been typed. */
  takeLine(): string | undefined {
    const { prelude = [] } = this.dialogue;
    if (this.ofPrelude < prelude.length) {
      this.pieces[0] = this.pieces[0].replace(/[^\n]$/, "$&\n");
      return prelude[this.ofPrelude++];
    }
    const line = this.dialogue.input[this.pieces.length - 1];
    if (line !== undefined) this.pieces.push("");
    return line;
  }
}
