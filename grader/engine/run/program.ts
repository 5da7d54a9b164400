import { DEFAULT_LIMITS } from "../../api/definition.js";
import { scriptsOf } from "../../model/assignment.js";
import type { Sites } from "../compile/events.js";
import { awaitingAmong, type Source, sourcesOf } from "../compile/links.js";
import type { GuestModule } from "../compile/module.js";
import { compileStudentModule, type Variation } from "../compile/student-module.js";
import type { Code, CodeFile } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { withLabels } from "../read/syntax.js";
import { type Fault, faultOf, Stopped } from "../sandbox/fault.js";
import type { Snapshot } from "../sandbox/heap.js";
import { type LoadRequest, SOLUTION_MODULE, type Swaps } from "../sandbox/protocol.js";
import { Session } from "../sandbox/session.js";
import { builtInsOf, eventsFor } from "./approach-events.js";
import { Budget } from "./budget.js";
import { diskFor, type GradingContext, LOADING } from "./context.js";
import { preloadFor } from "./preload.js";
import { eventOf, type Recording } from "./recording.js";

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
/** Compiling takes steps too, and varied code is longer. */
const TIMES_UNVARIED = 8;

/** Without `events`, the code reports those that its marks depend on. */
export interface ProgramOptions extends Partial<Variation> {
  budget?: Budget;
  /** It hears of all that the program's runs do. */
  recording?: Recording;
  version?: number;
  /** How the code loaded without the variation. An edit that does not compile then fails the load, with no search for it. */
  unvaried?: Loaded;
}

/** What is worked out once, for a program and for those that are made from it. */
interface Shared {
  sources: Source[];
  awaiting: Set<string>;
  sites: Sites;
  /** By the file that is run as a script, if any. */
  uncompilable: Map<string | undefined, Map<number, Drop>>;
  modules: Map<string, GuestModule>;
  loads: Map<string, Loaded>;
}

function sharedBy({ files }: Code, { assignment, awaiting: known }: GradingContext): Shared {
  const sources = sourcesOf("student", Object.fromEntries(files.map(({ name, tree }) => [name, tree])), assignment);
  return {
    sources,
    awaiting: awaitingAmong(sources, known),
    sites: [],
    uncompilable: new Map(),
    modules: new Map(),
    loads: new Map(),
  };
}

function uncompilableIn({ statements }: Code, script: string | undefined): Map<number, Drop> {
  const found = new Map<number, Drop>();
  for (const [id, { cut, hasStrayReturn, file }] of statements.entries()) {
    if (cut) found.set(id, { kind: "does-not-compile", message: cut.message, line: cut.errorLine });
    if (hasStrayReturn && file !== script)
      found.set(id, { kind: "does-not-compile", message: "return is outside any function" });
  }
  return found;
}

/**
 * Loads a submission as forgivingly as possible. A top-level statement that does not compile, crashes, reads input or
 * starts the program is left out, and the rest is loaded again from the start, so that it leaves no trace.
 */
export class Program {
  readonly budget: Budget;
  readonly recording: Recording | undefined;
  /** Where the code holds several versions of its blocks, the one that runs. */
  readonly version: number | undefined;

  constructor(
    readonly context: GradingContext,
    readonly code: Code,
    private readonly options: ProgramOptions = {},
    private readonly shared: Shared = sharedBy(code, context),
    /** The file that is to be run from the top, if any. Loading then runs nothing. */
    private readonly script?: string,
  ) {
    this.budget = options.budget ?? new Budget(context);
    this.recording = options.recording;
    this.version = options.version;
  }

  /** The node of each event that the code can report. */
  get sites(): Sites {
    return this.shared.sites;
  }

  /** The same code, made ready to run one of its files from the top. */
  forScript(path: string): Program {
    return new Program(this.context, this.code, { ...this.options, budget: this.budget }, this.shared, path);
  }

  /** The same code, which is not loaded again, for runs of another kind. */
  anew(options: Pick<ProgramOptions, "budget" | "version" | "recording">): Program {
    return new Program(this.context, this.code, { ...this.options, ...options }, this.shared);
  }

  private get uncompilable(): Map<number, Drop> {
    const found = this.shared.uncompilable.get(this.script) ?? uncompilableIn(this.code, this.script);
    this.shared.uncompilable.set(this.script, found);
    return found;
  }

  load(swaps: Swaps = {}): Loaded {
    const key = JSON.stringify([this.script, swaps]);
    const loaded = this.shared.loads.get(key) ?? this.loadForgivingly(swaps);
    this.shared.loads.set(key, loaded);
    return loaded;
  }

  private loadForgivingly(swaps: Swaps): Loaded {
    const { engine, withProvided, withSolution } = this.context;
    const { unvaried } = this.options;
    const uncompilable = [...(unvaried?.dropped ?? [])].filter(([, { kind }]) => kind === "does-not-compile");
    const [dropped, preload] = [new Map([...this.uncompilable, ...uncompilable]), preloadFor(this.code)];
    for (let tries = 0; ; tries++) {
      let running: ts.Node | undefined;
      let printed = false;
      const session = new Session(engine, Object.keys(swaps).length > 0 ? withSolution : withProvided, {
        steps: this.budget.stepsFor(LOADING, this.context.stepsToLoad) + TIMES_UNVARIED * (unvaried?.steps ?? 0),
        outputCharacters: Infinity,
        disk: diskFor(this.context.assignment),
        onEvent: (reported) => {
          const { kind, node } = eventOf(reported, this.sites);
          if (kind === "statement" && node && ts.isSourceFile(withLabels(node).parent)) running = withLabels(node);
        },
        write: () => {
          printed = true;
        },
      });
      const failing = this.code.files.find((file) => this.define(session, file, dropped) !== undefined);
      if (failing && !unvaried && tries < MOST_DROPS) {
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
        const current = running && (this.idOf(running) ?? this.lastToStartSomething(dropped));
        if (current === undefined || tries >= MOST_DROPS) return { fault, dropped, printed };
        dropped.set(current, fault);
        if (tries >= SINGLE_DROPS) this.dropAllButDeclarations(dropped, fault);
      }
    }
  }

  /** The end of the main file, which reports too, has none. */
  private idOf(node: ts.Node): number | undefined {
    const id = this.code.statements.findIndex((statement) => statement.node === node);
    return id < 0 ? undefined : id;
  }

  /** The scripts that export something in the solution, which a spec can then read or call. */
  private get checkedScripts(): string[] {
    const { assignment } = this.context;
    const exporting = Object.values(assignment.exports).map(({ file }) => file);
    return scriptsOf(assignment).flatMap((name) => (exporting.includes(name) && this.code.paths[name]) || []);
  }

  private loadRequest(swaps: Swaps): LoadRequest {
    const { assignment, workspace } = this.context;
    const { graded, parts } = assignment;
    const { main, declarations, paths } = this.code;
    const entries = parts.filter(({ isWholeProgram }) => isWholeProgram).map(({ subject }) => subject);
    const homes = parts.flatMap(({ file, runsAs }) => (runsAs ? [] : (paths[file] ?? [])));
    const declaring = Object.values(declarations).flatMap((one) => one?.location.file ?? []);
    const isMainAScript = parts.some(({ file, runsAs }) => runsAs && paths[file] === main);
    const needed = [...(isMainAScript ? [] : [main]), ...homes, ...declaring, ...this.checkedScripts];
    const files = this.script ? [] : new Set(needed);
    const builtIns = [...new Set(workspace.approaches.flatMap(builtInsOf))];
    const modules = [...files].map((file) => `student/${file}`);
    const all = Object.keys(swaps).length > 0 ? [SOLUTION_MODULE, ...modules] : modules;
    const awaits = all.some((name) => this.shared.awaiting.has(name));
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
    const { sources, awaiting, sites } = this.shared;
    const source = sources.find(({ tree }) => tree === file.tree) as Source;
    const variation = { events: eventsFor(this.context.workspace.approaches), ...this.options };
    const { exports, graded } = this.context.assignment;
    const loading = {
      dropped: new Set(dropped),
      isScript: file.name === this.script,
      ungraded: Object.keys(exports).filter((name) => !graded.includes(name)),
      isCheckedScript: this.checkedScripts.includes(file.name),
      awaiting,
      sites,
    };
    const compile = (): GuestModule => compileStudentModule(this.code, file, source, variation, loading);
    if (dropped.length > this.uncompilable.size) return compile();
    const key = `${dropped} ${file.name} ${loading.isScript}`;
    const module = this.shared.modules.get(key) ?? compile();
    this.shared.modules.set(key, module);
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
