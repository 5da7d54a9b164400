import { type Dialogue, Recorder, type Transcript } from "../../api/conversation/transcript.js";
import { clone } from "../../support/clone.js";
import { type Fault, Stopped } from "../sandbox/fault.js";
import type { Script, Swaps } from "../sandbox/protocol.js";
import { type Outcome, Session, type SessionOptions } from "../sandbox/session.js";
import type { Loaded, Program } from "./program.js";

export interface PlayedConversation extends Transcript {
  /** Why it stopped, where it did. */
  fault?: Fault;
  /** The graded functions that it called. */
  called: ReadonlySet<string>;
}

export function faultOf({ value, stack }: Outcome): Fault {
  const { name, message } =
    value instanceof Error ? value : { name: "", message: typeof value === "object" ? "an object" : String(value) };
  if (name === "InternalError" && message === "stack overflow") return { kind: "recursion", stack };
  if (name === "InternalError" && /out of memory|too long/.test(message)) return { kind: "memory", stack };
  return { kind: "uncaught", name, message, stack };
}

function isPrimitive(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** One try at a part: the submission with certain functions swapped, and the conversations played with it. */
export class Attempt {
  readonly conversations: PlayedConversation[] = [];
  private readonly byDialogue = new Map<string, PlayedConversation>();

  constructor(
    readonly program: Program,
    readonly swaps: Swaps,
    /** Attempts with the same scope share their budget's memory of running away. */
    private readonly scope: string,
    private readonly lie?: Script["lie"],
  ) {}

  get loaded(): Loaded {
    return this.program.load(this.swaps);
  }

  withLie(lie: Script["lie"]): Attempt {
    return new Attempt(this.program, this.swaps, this.scope, lie);
  }

  /** A fresh copy of the loaded code. */
  open(options: Partial<SessionOptions>, answers: Script["answers"] = {}): Session {
    const { context, budget, reached } = this.program;
    const { snapshot, fault } = this.loaded;
    if (!snapshot) throw new Stopped(fault as Fault);
    const session = new Session(context.engine, snapshot, {
      steps: this.lie ? budget.reduced : budget.stepsFor(this.scope),
      outputCharacters: context.limits.outputCharacters,
      // A lie leads the code down paths that no check takes.
      onReached: this.lie ? undefined : (probe) => reached.add(probe),
      ...options,
    });
    if (this.lie || Object.keys(answers).length > 0) session.follow({ answers, lie: this.lie });
    return session;
  }

  /** Runs `name` in a session, and keeps the budget's account. */
  run(session: Session, name: string | undefined, perform: () => Outcome): Outcome {
    const { budget, code } = this.program;
    if (name && code.declarations[name]?.isMisspelled && !this.swaps[name])
      throw new Stopped({ kind: "missing", name });
    try {
      return perform();
    } catch (error) {
      throw error instanceof Stopped && !this.lie ? new Stopped(budget.noteStopped(this.scope, error.fault)) : error;
    } finally {
      if (!this.lie) budget.noteFinished(session.peakSteps);
    }
  }

  /** The same dialogue always goes the same way, so several checks can look at one conversation. */
  play(dialogue: Dialogue): PlayedConversation {
    const isPlain = [...dialogue.args, ...Object.values(dialogue.answers)].every(isPrimitive);
    const key = isPlain ? JSON.stringify(dialogue) : `${this.conversations.length}`;
    let conversation = this.byDialogue.get(key);
    if (!conversation) {
      conversation = this.playAfresh(dialogue);
      this.byDialogue.set(key, conversation);
      this.conversations.push(conversation);
    }
    return conversation;
  }

  private playAfresh(dialogue: Dialogue): PlayedConversation {
    const { name, args, input, answers } = dialogue;
    const recorder = new Recorder(input);
    const asGiven = { ...dialogue, args: clone(args, false) as unknown[] };
    let session: Session | undefined;
    const played = (
      ending: PlayedConversation["ending"],
      more: Partial<PlayedConversation> = {},
    ): PlayedConversation => {
      const { providedCalls = [], called = new Set<string>() } = session ?? {};
      return { dialogue: asGiven, pieces: recorder.pieces, ending, providedCalls, called, ...more };
    };
    const takeLine = (): string => {
      const line = recorder.takeLine();
      if (line === undefined) throw new Stopped({ kind: "out-of-input" });
      return line;
    };
    try {
      const opened = this.open({ takeLine, write: (text) => recorder.write(text) }, answers);
      session = opened;
      const outcome = this.run(opened, name, () => opened.perform("call", args, name, true));
      return outcome.threw
        ? played("stopped", { fault: faultOf(outcome) })
        : played("finished", { returned: outcome.value });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.fault.kind === "exit") return played("finished");
      return error.fault.kind === "out-of-input" ? played("waiting") : played("stopped", { fault: error.fault });
    }
  }
}
