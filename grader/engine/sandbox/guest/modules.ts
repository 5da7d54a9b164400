import { WORKING_FOLDER } from "../../node/files/protocol.js";
import { unusableModule, withLacking } from "../../node/lacking.js";
import { asInV8 } from "../../node/v8/errors.js";
import { GRADED_MODULE, type Links } from "../protocol.js";
import { packCopies } from "../values/table.js";
import { builtInModule, guestProcess } from "./capabilities.js";
import { EVENT_HOOKS } from "./events.js";
import { follow, graded, gradedWithDefault, state, watch } from "./graded.js";
import { ask, type Callable, call, stop, unawaited } from "./host.js";
import { linker, type Require } from "./linker.js";

type Exports = Record<string, unknown>;
/** The body of a module that awaits, or imports one that does, gives the promise of its end. */
export type ModuleBody = (require: Require, hooks: typeof HOOKS) => unknown;

/** Of the calls of each provided function. A report costs the student far more steps than the call itself does. */
const MOST_REPORTS = 1_000;

const bodies = new Map<string, { links: Links; body: ModuleBody }>();
const watchers = new Set<unknown>();
const loaded = new Map<string, Require["module"]>();
/** What provided functions answer in turn. The next answer of each is first, and then goes to the back. */
export const answers: Map<string, unknown[]> = new Map();

/** What the grader's additions to the student's code call. See `compile/`. */
const HOOKS = {
  watch,
  follow,
  linker,
  /** For a library in the guest that has something to tell the code that started it. */
  note: (text: string): void => ask("note", text),
  dropped: (statement: number): never => stop({ kind: "dropped", statement }),
  unparsed: (cut: number): never => stop({ kind: "unparsed", cut }),
  version: (): number | undefined => (state.isInCheck ? state.version : stop({ kind: "started-while-loading" })),
  lacking: (thing: string): never => stop({ kind: "lacking", thing }),
  unawaited,
  asInV8,
  meta: {
    url: `file://${WORKING_FOLDER}/submission.ts`,
    dirname: WORKING_FOLDER,
    filename: `${WORKING_FOLDER}/submission.ts`,
    main: false,
  },
  ...EVENT_HOOKS,
};

/** Lets the checks see what provided functions were asked, and choose what they answer. */
function watchedAs(name: string, value: unknown): unknown {
  // A provided file may pass on another's function.
  if (typeof value !== "function" || watchers.has(value)) return value;
  let reports = 0;
  const watcher = new Proxy(value as Callable, {
    apply(target, self, values) {
      if (state.isInCheck && reports++ < MOST_REPORTS) ask("provided-call", [name, packCopies(values)]);
      const given = answers.get(name);
      return given ? given[given.push(given.shift()) - 1] : call(target, self, values);
    },
  });
  watchers.add(watcher);
  return watcher;
}

function watchProvided(module: Require["module"]): void {
  const { exports } = module;
  for (const [name, value] of Object.entries(exports ?? {}))
    if (typeof value === "function") Reflect.set(exports, name, watchedAs(name, value));
  module.exports = watchedAs(exports?.name as string, exports) as Exports;
}

export function defineModule(name: string, links: Links, body: ModuleBody): void {
  bodies.set(name, { links, body });
}

/** Gives what the module's body returns. */
function runModule(name: string, isProgram: boolean = false): unknown {
  const { links, body } = bodies.get(name) as { links: Links; body: ModuleBody };
  const linkOf = (specifier: string): string | undefined =>
    Object.hasOwn(links, specifier) ? links[specifier] : undefined;
  const require = (specifier: string): unknown => {
    const linked = linkOf(specifier);
    if (linked) return loadModule(linked);
    if (/^(node:)?module$/.test(specifier)) return withLacking({ createRequire: () => require }, "module", { stop });
    return builtInModule(specifier) ?? unusableModule(() => stop({ kind: "unsupported-import", specifier }));
  };
  // A graded function that one of the student's files forgot to export can be imported from it all the same.
  const exports: Exports = name.startsWith("student/") ? Object.create(graded) : {};
  const module = { exports };
  loaded.set(name, module);
  const ending = body(
    Object.assign(
      require,
      { module, start: (specifier: string) => startModule(linkOf(specifier)) },
      isProgram && { main: module },
    ),
    HOOKS,
  );
  if (!name.startsWith("provided/")) return ending;
  return ending ? (ending as Promise<void>).then(() => watchProvided(module)) : watchProvided(module);
}

/** A module has begun already where two files import each other. */
function startModule(name: string | undefined): unknown {
  return name && !name.startsWith(GRADED_MODULE) && !loaded.has(name) ? runModule(name) : undefined;
}

export function loadModule(name: string): Exports {
  startModule(name);
  if (!name.startsWith(GRADED_MODULE)) return loaded.get(name)?.exports as Exports;
  return name === GRADED_MODULE ? graded : (gradedWithDefault(name.slice(GRADED_MODULE.length)) as Exports);
}

/** Runs each of these to its end. */
export async function loadInTurn(names: string[]): Promise<void> {
  for (const name of names) await startModule(name);
}

/** Runs a module as the program. The usual ways for a file to ask whether it is the program then say yes. */
export async function runAsProgram(name: string, args: string[]): Promise<void> {
  const filename = name.replace(/^\w+/, WORKING_FOLDER);
  guestProcess.argv = ["node", filename, ...args];
  if (name.startsWith("student/")) Object.assign(HOOKS.meta, { url: `file://${filename}`, filename, main: true });
  await runModule(name, true);
}
