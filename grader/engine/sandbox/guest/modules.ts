import { GRADED_MODULE, type Links } from "../protocol.js";
import { packCopies } from "../values/table.js";
import { builtInModules } from "./capabilities.js";
import { graded, watch } from "./graded.js";
import { ask, type Callable, call, stop } from "./host.js";

type Exports = Record<string, unknown>;
export type ModuleBody = (require: (specifier: string) => unknown, exports: Exports, hooks: typeof HOOKS) => void;

/** Compiled code asks this of its exports for `export *`. */
const UNEXPORTED: object = Object.create(graded, { hasOwnProperty: { value: Object.prototype.hasOwnProperty } });

const bodies = new Map<string, { links: Links; body: ModuleBody }>();
const loaded = new Map<string, Exports>();
export const answers: Map<string, unknown> = new Map();

/** What the grader's additions to the student's code call. See `read/emit.ts`. */
const HOOKS = {
  watch,
  statement: (id: number): void => ask("statement", id),
  reached: (probe: number): void => ask("reached", probe),
  dropped: (statement: number): never => stop({ kind: "dropped", statement }),
  meta: { url: "file:///submission.ts", dirname: "/", filename: "/submission.ts", main: false },
};

/** An import that is not there costs nothing until it is used. */
function unsupported(specifier: string): unknown {
  const refuse = (): never => stop({ kind: "unsupported-import", specifier });
  const member = new Proxy(class {}, { get: refuse, apply: refuse, construct: refuse });
  return new Proxy(function module() {}, { get: (_, key) => key === "__esModule" || member, apply: refuse });
}

/** Lets the checks see what provided functions were asked, and choose what they answer. */
function watchProvided(exports: Exports): void {
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(exports))) {
    if (typeof value !== "function") continue;
    exports[name] = new Proxy(value as Callable, {
      apply(target, self, values) {
        ask("provided-call", [name, packCopies(values)]);
        return answers.has(name) ? answers.get(name) : call(target, self, values);
      },
    });
  }
}

export function defineModule(name: string, links: Links, body: ModuleBody): void {
  bodies.set(name, { links, body });
}

export function loadModule(name: string): Exports {
  const known = name === GRADED_MODULE ? graded : loaded.get(name);
  if (known) return known;
  const { links, body } = bodies.get(name) as { links: Links; body: ModuleBody };
  const exports: Exports = {};
  const require = (specifier: string): unknown => {
    const linked = Object.hasOwn(links, specifier) && links[specifier];
    return linked
      ? loadModule(linked)
      : (builtInModules.get(specifier.replace(/^node:/, "")) ?? unsupported(specifier));
  };
  // A graded function that one of the student's files forgot to export can be imported from it all the same.
  if (name.startsWith("student/")) Object.setPrototypeOf(exports, UNEXPORTED);
  loaded.set(name, exports);
  body(require, exports, HOOKS);
  if (name.startsWith("provided/")) watchProvided(exports);
  return exports;
}
