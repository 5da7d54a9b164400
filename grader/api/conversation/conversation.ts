import { printable } from "../../support/text.js";
import { numbersIn } from "./numbers.js";
import type { Transcript } from "./transcript.js";
import { echoOf, hasExtraSentence, holdsText, phrasesIn, sameButForEchoes, sentencesIn } from "./wording.js";

/** The output of these turns. A prompt may have no line end, so one is put where the user would have typed theirs. */
export function shownIn({ pieces }: Transcript, first: number, last: number): string {
  const lines = pieces.slice(first, last).map((piece) => piece.replace(/[^\n]$/, "$&\n"));
  return lines.join("") + pieces[last];
}

/** Thrown by a check on a turn. It carries all that the feedback shows. */
export class TurnFailure extends Error {
  constructor(
    readonly transcript: Transcript,
    readonly turn: number,
    readonly expected: string,
    /** Set when the check never got to the turn that it is about. */
    readonly endedEarly: boolean = false,
    /** Where several turns were looked at together, the first of them. */
    readonly firstTurn: number = turn,
  ) {
    const typed = JSON.stringify(transcript.dialogue.input.slice(0, turn));
    const shown = shownIn(transcript, firstTurn, turn);
    super(`After typing ${typed}, expected ${expected}, and saw ${JSON.stringify(shown)}`);
  }
}

/** The mistake is the read at which the program waits, so the feedback shows its line. */
export class ReadFailure extends TurnFailure {}

/** The program should have ended in this turn, and did not. */
export class EndFailure extends TurnFailure {}

/** What a program showed between taking one line of input and asking for the next. */
export class Turn {
  /** The line that led to this turn. The first turn has none. */
  readonly typed: string | undefined;
  private cleaned: string | undefined;

  constructor(
    private readonly transcript: Transcript,
    readonly index: number,
    private readonly firstIndex: number = index,
  ) {
    this.typed = transcript.dialogue.input[index - 1];
  }

  /** The output, without colour codes. */
  get shown(): string {
    this.cleaned ??= printable(shownIn(this.transcript, this.firstIndex, this.index)).normalize("NFKC");
    return this.cleaned;
  }

  /** The numbers shown, in digits or English words. */
  get numbers(): number[] {
    return numbersIn(this.shown);
  }

  showsNumber(value: number): boolean {
    return this.numbers.includes(value);
  }

  /** Whether the text is shown, whatever blanks, quotes or punctuation are around and inside it. */
  showsText(text: string, { anyCase = false }: { anyCase?: boolean } = {}): boolean {
    return anyCase ? holdsText(this.shown.toLowerCase(), text.toLowerCase()) : holdsText(this.shown, text);
  }

  /**
   * Whether this turn says something that none of the others does, which is how a message is found in any wording.
   * Numbers, echoed input and whatever the global patterns in `apartFrom` match do not count.
   */
  saysMoreThan(others: readonly Turn[], apartFrom: readonly RegExp[] = []): boolean {
    if (!Array.isArray(others)) throw new TypeError("give saysMoreThan a list of turns, as in [talk.turn(1)]");
    const own = phrasesIn(this.shown, [...apartFrom, ...(this.typed ? [echoOf(this.typed)] : [])]);
    const rest = phrasesIn([...new Set(others.map((turn) => turn.shown))].join("\n"), apartFrom);
    return [...own].some((phrase) => !rest.has(phrase));
  }

  /**
   * Whether this turn has a message that none of the others has. It finds all that `saysMoreThan` does, and also a
   * message made of words that the others use too, such as the prompt said once more.
   */
  showsMessageBeyond(others: readonly Turn[], apartFrom: readonly RegExp[] = []): boolean {
    if (!Array.isArray(others)) throw new TypeError("give showsMessageBeyond a list of turns, as in [talk.turn(1)]");
    const sentencesOf = ({ shown, typed = "" }: Turn): string[] => sentencesIn(shown, typed, apartFrom);
    return this.saysMoreThan(others, apartFrom) || hasExtraSentence(sentencesOf(this), others.map(sentencesOf));
  }

  /** Whether two turns differ only by echoing their input. Take both from the same point of two conversations. */
  saysTheSameAs(other: Turn): boolean {
    return sameButForEchoes(this.shown, other.shown, `${this.typed ?? ""}${other.typed ?? ""}`);
  }

  /** Fails the check at this turn unless `condition` holds. `expected` follows "expected": "the lives left, 9". */
  must(condition: boolean, expected: string): void {
    if (typeof condition === "function" || typeof expected !== "string")
      throw new TypeError('give must a condition and what was expected, as in must(turn.showsNumber(42), "the total")');
    if (!condition) throw new TurnFailure(this.transcript, this.index, expected, false, this.firstIndex);
  }
}

/** A run of a console program, as its user would have seen it. */
export class Conversation {
  /** The turns that it got to. `turns[0]` comes before any input, and `turns[n]` after line `n`. */
  readonly turns: Turn[];
  readonly lastTurn: Turn;
  readonly linesRead: number;
  /** Whether it returned or exited. It did not if it crashed, or asked for more input than there was. */
  readonly hasEnded: boolean;
  /** Whether it threw, or broke a limit. */
  readonly hasCrashed: boolean;
  readonly returned: unknown;

  constructor(private readonly transcript: Transcript) {
    this.turns = transcript.pieces.map((_, index) => new Turn(transcript, index));
    this.linesRead = this.turns.length - 1;
    this.lastTurn = this.turns[this.linesRead];
    this.hasEnded = transcript.ending === "finished";
    this.hasCrashed = transcript.ending === "stopped";
    this.returned = transcript.returned;
  }

  /** The turn after that many lines. It fails the check if the program never got there. */
  turn(index: number): Turn {
    if (index <= this.linesRead) return this.turns[index];
    throw new TurnFailure(this.transcript, this.linesRead, "it to go on, and read another line", true);
  }

  /** All that was shown from that turn to the end, as one turn: for when it is free at which point a thing is shown. */
  since(index: number): Turn {
    return new Turn(this.transcript, this.linesRead, this.turn(index).index);
  }

  /** Fails the check unless the program read exactly this many lines, and then ended. */
  mustEndAfter(lines: number): void {
    const { index } = this.turn(lines);
    if (this.linesRead > lines || !this.hasEnded)
      throw new EndFailure(this.transcript, index, "it to end here, and read no more");
  }

  /** Fails the check if the program is waiting for one more line, and points at that read. `expected` is as for `must`. */
  refuseRead(expected: string): void {
    if (this.transcript.ending === "waiting") throw new ReadFailure(this.transcript, this.linesRead, expected);
  }

  /** The arguments of each call to a provided function. */
  callsTo(name: string): unknown[][] {
    return this.transcript.providedCalls.filter((call) => call.name === name).map(({ args }) => args);
  }
}
