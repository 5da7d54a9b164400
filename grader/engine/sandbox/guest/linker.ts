import { graded } from "./graded.js";

type Exports = Record<string, unknown>;

export interface Require {
  (specifier: string): unknown;
  /** As in CommonJS, a module may put something else in the place of its exports. */
  module: { exports: Exports };
  /** Runs a module, unless that has begun already. If it awaits, this gives the promise of its end. */
  start(specifier: string): unknown;
}

/** What a compiled module's imports and exports become. See `compile/module-syntax.ts`. */
export interface Linker {
  exports: Exports;
  /** The module's code runs `with` this, so an imported name is looked up at each use, as in a real module. */
  imported: Exports;
  import(specifier: string, names: Record<string, string>): void;
  export(readers: Record<string, () => unknown>, isModule: boolean): void;
  exportAll(specifier: string): void;
  load(specifier: string): unknown;
  take(specifier: string, name: string): unknown;
  importLater(specifier: string): Promise<unknown>;
}

// Taken now, before any student's code can replace them.
const { create, defineProperty, keys } = Object;

function defineExport(exports: Exports, name: string, read: () => unknown): void {
  defineProperty(exports, name, {
    enumerable: true,
    configurable: true,
    get() {
      try {
        return read();
      } catch {
        // Where two files import each other, one is asked before it has run. A graded name has a stand-in until then.
        return graded[name];
      }
    },
    set: (value) => void defineProperty(exports, name, { value, writable: true }),
  });
}

export function linker(require: Require): Linker {
  const { exports } = require.module;
  const [imported, required]: Exports[] = [create(null), create(null)];
  const from = (specifier: string): Exports => {
    if (!required[specifier]) {
      const given = require(specifier) as Exports;
      // What is not an ES module is its own default export, as in Node.
      required[specifier] = given?.__esModule
        ? given
        : new Proxy(Object(given), { get: (_, key) => (key === "default" ? given : given[key as string]) });
    }
    return required[specifier] as Exports;
  };
  const load = (specifier: string): unknown => {
    const ending = require.start(specifier);
    if (!ending) from(specifier);
    return ending;
  };
  const take = (specifier: string, name: string): unknown => (name === "*" ? from(specifier) : from(specifier)[name]);
  return {
    exports,
    imported,
    load,
    take,
    import(specifier, names) {
      for (const own of keys(names))
        defineProperty(imported, own, { configurable: true, get: () => take(specifier, names[own]) });
    },
    export(readers, isModule) {
      if (isModule) defineProperty(exports, "__esModule", { value: true });
      for (const name of keys(readers)) defineExport(exports, name, readers[name]);
    },
    exportAll(specifier) {
      for (const name of keys(from(specifier)))
        if (name !== "default" && !Object.hasOwn(exports, name))
          defineExport(exports, name, () => take(specifier, name));
    },
    async importLater(specifier) {
      await undefined;
      await load(`${specifier}`);
      return take(`${specifier}`, "*");
    },
  };
}
