import { DEFAULT_LIMITS } from "../../api/definition.js";
import type { Code, CodeFile } from "../read/code.js";
import { END_OF_MAIN, type GuestModule, studentModule } from "../read/emit.js";
import { type Fault, faultOf, Stopped } from "../sandbox/fault.js";
import type { Snapshot } from "../sandbox/heap.js";
import type { LoadRequest, Swaps } from "../sandbox/protocol.js";
import { Session } from "../sandbox/session.js";
import { Budget } from "./budget.js";
import { diskFor, type GradingContext, LOADING } from "./context.js";
import { preloadFor } from "./preload.js";
import { builtInsOf } from "./sightings.js";

/** Why a top-level statement was left out. */
export type Drop = Fault | { kind: "does-not-compile"; message: string; line?: number };

/** A submission's code, loaded and ready to be called. */
export interface Loaded {
  /** Absent when the code cannot be loaded at all. */
  snapshot?: Snapshot;
  fault?: Fault;
  dropped: Map<number, Drop>;
  printed: boolean;
  steps?: number;
}

const TOO_COMPLEX = { kind: "does-not-compile", message: "it is too complex" } as const;
const SINGLE_DROPS = 25;
const MOST_DROPS = 50;

/**
 * Loads a submission as forgivingly as possible. A top-level statement that does not compile, crashes, reads input or
 * starts the program is left out, and the rest is loaded again from the start, so that it leaves no trace.
 */
export class Program {
  private readonly uncompilable = new Map<number, Drop>();
  private loads = new Map<string, Loaded>();
  private readonly modules = new Map<string, GuestModule>();
  private scripts = new Map<string, Program>();
  /** Where the code holds several versions of its blocks, the one that runs. See `diagnose/search/versions.ts`. */
  version: number | undefined;

  constructor(
    readonly context: GradingContext,
    readonly code: Code,
    readonly budget: Budget = new Budget(context),
    /** The probes that were passed, where the code has any. */
    readonly reached: Set<number> = new Set(),
    /** The file that is to be run from the top, if any. Loading then runs nothing. */
    private readonly script?: string,
  ) {
    for (const [id, { cut, hasStrayReturn, file }] of code.statements.entries()) {
      if (cut) this.uncompilable.set(id, { kind: "does-not-compile", message: cut.message, line: cut.errorLine });
      if (hasStrayReturn && file !== script)
        this.uncompilable.set(id, { kind: "does-not-compile", message: "return is outside any function" });
    }
  }

  /** The same code, made ready to run one of its files from the top. */
  forScript(path: string): Program {
    const program = this.scripts.get(path) ?? new Program(this.context, this.code, this.budget, this.reached, path);
    this.scripts.set(path, program);
    return program;
  }

  /** The same code, which is not loaded again, with a budget of its own and one version chosen. */
  inVersion(version: number, budget: Budget): Program {
    const program = new Program(this.context, this.code, budget);
    [program.loads, program.scripts, program.version] = [this.loads, this.scripts, version];
    return program;
  }

  load(swaps: Swaps = {}): Loaded {
    const key = JSON.stringify(swaps);
    const loaded = this.loads.get(key) ?? this.loadForgivingly(swaps);
    this.loads.set(key, loaded);
    return loaded;
  }

  private loadForgivingly(swaps: Swaps): Loaded {
    const { engine, withProvided, withSolution } = this.context;
    const [dropped, preload] = [new Map(this.uncompilable), preloadFor(this.code)];
    for (let tries = 0; ; tries++) {
      let current: number | undefined;
      let printed = false;
      const session = new Session(engine, Object.keys(swaps).length > 0 ? withSolution : withProvided, {
        steps: this.budget.stepsFor(LOADING, this.context.stepsToLoad),
        outputCharacters: Infinity,
        disk: diskFor(this.context.assignment),
        onStatement: (id) => {
          current = id;
        },
        write: () => {
          printed = true;
        },
      });
      const failing = this.code.files.find((file) => this.define(session, file, dropped) !== undefined);
      if (failing && tries < MOST_DROPS) {
        this.dropUncompilable(failing, dropped, tries >= SINGLE_DROPS);
        continue;
      }
      try {
        if (failing)
          throw new Stopped({ kind: "uncaught", name: "SyntaxError", message: "the file has too many errors" });
        if (preload) session.evaluate(preload, "<runtime>");
        const request = this.loadRequest(swaps);
        const outcome = request.awaits ? session.run(request) : session.tell(request);
        if (outcome?.threw) throw new Stopped(faultOf(outcome));
        return { snapshot: engine.snapshot(), dropped, printed, steps: session.peakSteps };
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        const fault = this.budget.noteStopped(LOADING, error.fault);
        if (current === END_OF_MAIN) current = this.lastToStartSomething(dropped);
        if (current === undefined || tries >= MOST_DROPS) return { fault, dropped, printed };
        dropped.set(current, fault);
        if (tries >= SINGLE_DROPS) this.dropAllButDeclarations(dropped, fault);
      }
    }
  }

  private loadRequest(swaps: Swaps): LoadRequest {
    const { assignment, workspace } = this.context;
    const { graded, parts } = assignment;
    const { main, declarations, paths } = this.code;
    const entries = parts.filter(({ isWholeProgram }) => isWholeProgram).map(({ subject }) => subject);
    const homes = parts.flatMap(({ file, runsAs }) => (runsAs ? [] : (paths[file] ?? [])));
    const declaring = Object.values(declarations).flatMap((one) => one?.location.file ?? []);
    const isMainAScript = parts.some(({ file, runsAs }) => runsAs && paths[file] === main);
    const files = this.script ? [] : new Set([...(isMainAScript ? [] : [main]), ...homes, ...declaring]);
    const builtIns = [...new Set(workspace.approaches.flatMap(builtInsOf))];
    const modules = [...files].map((file) => `student/${file}`);
    const awaits = !this.script && this.code.files.some(({ form }) => form.awaits);
    return { topic: "load", modules, graded, entries, swaps, builtIns, awaits };
  }

  /** A promise that goes wrong after the last statement does not say which one made it. */
  private lastToStartSomething(dropped: ReadonlyMap<number, Drop>): number | undefined {
    const { statements } = this.code;
    const ids = [...statements.keys()].filter(
      (id) => statements[id].runs && !statements[id].declaresFunction && !dropped.has(id),
    );
    return ids.findLast((id) => statements[id].names.length === 0) ?? ids.at(-1);
  }

  private dropAllButDeclarations(dropped: Map<number, Drop>, why: Drop): void {
    for (const [id, { runs, names }] of this.code.statements.entries()) {
      if (runs && names.length === 0 && !dropped.has(id)) dropped.set(id, why);
    }
  }

  /** Each set of swaps loads the same code again. What is only tried, on the way to code that loads, is not kept. */
  private compiled(file: CodeFile, dropped: number[]): GuestModule {
    const compile = (): GuestModule => studentModule(this.code, file, new Set(dropped), file.name === this.script);
    if (dropped.length > this.uncompilable.size) return compile();
    const key = `${dropped} ${file.name}`;
    const module = this.modules.get(key) ?? compile();
    this.modules.set(key, module);
    return module;
  }

  /** Gives the reason, if the file does not compile without those statements. */
  private define(session: Session, file: CodeFile, dropped: ReadonlyMap<number, unknown>): Drop | undefined {
    let module: GuestModule;
    try {
      module = this.compiled(file, [...dropped.keys()]);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      return { kind: "does-not-compile", message: message.replace(/ \(\d+:\d+\)$/, ""), line: loc?.line };
    }
    try {
      session.evaluate(module.script, module.name);
      return undefined;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const { fault } = error;
      const line = Number(/:(\d+)/.exec(fault.stack ?? "")?.[1]) || undefined;
      const message = fault.kind === "uncaught" ? fault.message : TOO_COMPLEX.message;
      return { kind: "does-not-compile", message, line };
    }
  }

  /** The parser lets some errors through, such as a name declared twice. Halving finds the statement that has one. */
  private dropUncompilable(file: CodeFile, dropped: Map<number, Drop>, giveUpOnRest: boolean): void {
    const ids = [...this.code.statements.keys()].filter(
      (id) => this.code.statements[id].file === file.name && !dropped.has(id),
    );
    const faultWithFirst = (kept: number): Drop | undefined => {
      const session = new Session(this.context.engine, this.context.withProvided, DEFAULT_LIMITS);
      const rest = ids.slice(kept).map((id) => [id, true] as const);
      return this.define(session, file, new Map<number, unknown>([...dropped, ...rest]));
    };
    let [compiles, fails] = [0, ids.length];
    while (fails - compiles > 1) {
      const middle = (compiles + fails) >> 1;
      if (faultWithFirst(middle)) fails = middle;
      else compiles = middle;
    }
    // It may have failed only for want of steps, which are not short here.
    const why = faultWithFirst(fails) ?? TOO_COMPLEX;
    for (const id of ids.slice(compiles, giveUpOnRest ? undefined : fails)) {
      dropped.set(id, why);
      this.uncompilable.set(id, why);
    }
  }
}
