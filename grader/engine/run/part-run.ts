import { type Dialogue, Recorder, type Transcript } from "../../api/conversation/transcript.js";
import { isVariable, scriptsOf } from "../../model/assignment.js";
import { clone } from "../../support/clone.js";
import { AssignmentFault } from "../../support/user-error.js";
import { Disk, type Files } from "../node/disk.js";
import { type Fault, faultOf, Stopped } from "../sandbox/fault.js";
import type { Script, Swaps } from "../sandbox/protocol.js";
import { type Outcome, Session, type SessionOptions } from "../sandbox/session.js";
import type { Loaded, Program } from "./program.js";
import { eventOf, Recording, type RuntimeEvent } from "./recording.js";

export interface PlayedConversation extends Transcript {
  /** Why it stopped, where it did. */
  fault?: Fault;
  /** The stack of the read at which it waits, where it does. */
  waitsAt?: string;
  /** The graded functions that it called. */
  called: ReadonlySet<string>;
  recording: Recording;
  /** The most steps that any of its turns took. */
  steps: number;
  /** What the disk held at the end. */
  filesAfter: Files;
  /** The code that it ran. */
  loaded: Loaded;
}

interface Opening {
  answers?: Script["answers"];
  ofSolution?: number;
  loaded?: Loaded;
  /** Gives the recording that an event belongs in, besides the program's own. */
  recordingNow?(): Recording | undefined;
}

/** What a spec has changed around the student's code. */
export interface Staging {
  now?(): number;
  placeSpies(session: Session): void;
}

function isPrimitive(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** One run of a part's checks: the submission with certain functions swapped, and the conversations played with it. */
export class PartRun {
  readonly conversations: PlayedConversation[] = [];
  private readonly byDialogue = new Map<string, PlayedConversation>();
  private lastSession: Session | undefined;

  constructor(
    readonly program: Program,
    readonly swaps: Swaps,
    /** Part runs with the same scope share their budget's memory of running away. */
    private readonly scope: string,
    readonly lie?: Script["lie"],
    /** Each check then finds the code as the one before it left it. */
    private readonly carriesOn: boolean = false,
  ) {}

  get loaded(): Loaded {
    return this.program.load(this.swaps);
  }

  withLie(lie: Script["lie"]): PartRun {
    return new PartRun(this.program, this.swaps, this.scope, lie);
  }

  withoutRestarts(): PartRun {
    return new PartRun(this.program, this.swaps, this.scope, undefined, true);
  }

  /** It gets the full steps, until it too runs away. */
  withSecondChance(): PartRun {
    return new PartRun(this.program, this.swaps, `${this.scope}, again`);
  }

  /** A fresh copy of the loaded code. `ofSolution` is how many steps the solution takes for what is to be done with it. */
  open(options: Partial<SessionOptions>, opening: Opening = {}): Session {
    const { answers = {}, ofSolution, loaded = this.loaded, recordingNow } = opening;
    const { context, budget, sites, version } = this.program;
    const { write, takeLine } = options;
    const { snapshot, fault } = loaded;
    if (!snapshot) throw new Stopped(fault as Fault);
    const goesOn = this.lastSession && !this.lastSession.isStopped;
    const session = new Session(context.engine, goesOn ? undefined : snapshot, {
      steps: this.lie ? budget.reduced : budget.stepsFor(this.scope, ofSolution),
      outputCharacters: context.limits.outputCharacters,
      ...options,
      onEvent: (reported) => {
        const event = eventOf(reported, sites);
        recordingNow?.()?.add(event);
        this.record(event);
      },
      write: (text) => {
        write?.(text);
        this.record({ kind: "output", text });
      },
      takeLine:
        takeLine &&
        (() => {
          const text = takeLine();
          if (text !== undefined) this.record({ kind: "input", text });
          return text;
        }),
    });
    if (this.carriesOn) this.lastSession = session;
    if (this.lie || version !== undefined || Object.keys(answers).length > 0)
      session.follow({ answers, lie: this.lie, version });
    return session;
  }

  /** Runs `name` in a session, and keeps the budget's account. */
  run(session: Session, name: string | undefined, perform: () => Outcome): Outcome {
    const { budget } = this.program;
    const absence = name && this.absenceOf(name);
    if (absence) throw new Stopped(absence);
    this.record({ kind: "start" });
    try {
      return perform();
    } catch (error) {
      throw error instanceof Stopped && !this.lie ? new Stopped(budget.noteStopped(this.scope, error.fault)) : error;
    } finally {
      if (!this.lie) budget.noteFinished(session.peakSteps);
    }
  }

  /** The same dialogue always goes the same way, so several checks can look at one conversation. */
  play(dialogue: Dialogue, ofSolution?: number, staging?: Staging): PlayedConversation {
    const isPlain = !staging && [...dialogue.args, ...Object.values(dialogue.answers).flat()].every(isPrimitive);
    const key = isPlain ? JSON.stringify(dialogue) : `${this.conversations.length}`;
    let conversation = this.byDialogue.get(key);
    if (!conversation) {
      conversation = this.playAfresh(dialogue, ofSolution, staging);
      this.byDialogue.set(key, conversation);
      this.conversations.push(conversation);
    }
    return conversation;
  }

  /** A function that is not there says so when it is called. A variable is never called. */
  absenceOf(name: string): Fault | undefined {
    if (this.swaps[name]) return undefined;
    const { code, context } = this.program;
    const declaration = code.declarations[name];
    if (declaration?.isMisspelled) return { kind: "missing", name };
    if (!isVariable(name, context.assignment) || !context.assignment.graded.includes(name)) return undefined;
    if (!declaration) return { kind: "missing", name };
    const { statement } = declaration;
    return this.loaded.dropped.has(statement) ? { kind: "dropped", statement } : undefined;
  }

  private record(event: RuntimeEvent): void {
    // A lie leads the code down paths that no check takes.
    if (!this.lie) this.program.recording?.add(event);
  }

  /** The code that a dialogue runs. A script that was not handed in cannot be loaded. */
  private loadedFor({ name, isScript }: Dialogue): Loaded {
    if (!isScript) return this.loaded;
    const { code, context } = this.program;
    if (!scriptsOf(context.assignment).includes(name))
      throw new AssignmentFault(
        `A spec runs ${name}, but no part has that file and "script: true". Fix the name, or add one.`,
      );
    const path = code.isJava ? undefined : code.paths[name];
    if (path === undefined) return { fault: { kind: "missing", name }, dropped: new Map(), printed: false };
    return this.program.forScript(path).load(this.swaps);
  }

  private playAfresh(dialogue: Dialogue, ofSolution: number | undefined, staging?: Staging): PlayedConversation {
    const { name, isScript, args, answers } = dialogue;
    const [recorder, disk, recording] = [new Recorder(dialogue), new Disk(dialogue.files), new Recording()];
    const asGiven = { ...dialogue, args: clone(args, false) as unknown[] };
    const loaded = this.loadedFor(dialogue);
    let session: Session | undefined;
    const played = (
      ending: PlayedConversation["ending"],
      more: Partial<PlayedConversation> = {},
    ): PlayedConversation => {
      const { providedCalls = [], called = new Set<string>(), peakSteps: steps = 0 } = session ?? {};
      const evidence = { providedCalls, called, recording, steps, filesAfter: disk.contents(), loaded };
      return { dialogue: asGiven, pieces: recorder.pieces, ending, ...evidence, ...more };
    };
    let hasFoundEnd = false;
    const isAtEnd = (): boolean => {
      hasFoundEnd = recorder.isAtEnd();
      return hasFoundEnd;
    };
    const takeLine = (): string => {
      const line = recorder.takeLine();
      if (line === undefined)
        throw new Stopped({ kind: "out-of-input", stack: this.program.context.engine.stackNow() });
      return line;
    };
    try {
      const world = {
        takeLine,
        isAtEnd,
        write: (text: string) => recorder.write(text),
        disk,
        now: staging?.now,
      };
      const opened = this.open(world, { answers, ofSolution, loaded, recordingNow: () => recording });
      session = opened;
      staging?.placeSpies(opened);
      const outcome = this.run(opened, name, () =>
        isScript
          ? opened.run({ topic: "main", module: `student/${this.program.code.paths[name]}`, argv: args as string[] })
          : opened.perform("call", args, name, "idle"),
      );
      return outcome.threw
        ? played("stopped", { fault: faultOf(outcome) })
        : played("finished", { returned: outcome.value });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.fault.kind === "exit") return played("finished");
      // Whoever awaits one more line event after the last is waiting for input too.
      const isWaiting = error.fault.kind === "out-of-input" || (error.fault.kind === "never-settles" && hasFoundEnd);
      return isWaiting ? played("waiting", { waitsAt: error.fault.stack }) : played("stopped", { fault: error.fault });
    }
  }
}
