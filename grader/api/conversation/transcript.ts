/** What to run, and what to type into it. */
export interface Dialogue {
  name: string;
  args: unknown[];
  input: string[];
  answers: Record<string, unknown>;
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

  constructor(private readonly input: readonly string[]) {}

  write(text: string): void {
    this.pieces[this.pieces.length - 1] += text;
  }

  /** The next line, or nothing when all have been typed. */
  takeLine(): string | undefined {
    const line = this.input[this.pieces.length - 1];
    if (line !== undefined) this.pieces.push("");
    return line;
  }
}
