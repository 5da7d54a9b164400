import { EndOfInput, type Input, type ReadMethod } from "../../api/console/input.js";
import { consoleWritingTo } from "../../api/console/printer.js";
import { unpackCopies } from "./values/table.js";
import type { Parcel } from "./values/wire.js";

/** What Node does on the guest's behalf. Every request is the guest's word, and so is checked against a list. */

const READ_METHODS: readonly string[] = ["next", "nextLine", "hasNext", "hasNextLine"] satisfies ReadMethod[];
const CONSOLE_METHOD = /^(log|dir|table|assert|count|countReset|group|groupCollapsed|groupEnd)$/;
const INTL_METHOD = /^(NumberFormat\.format|ListFormat\.format|PluralRules\.select|Collator\.compare)$/;

export interface Answer {
  answer?: unknown;
  /** Thrown in the guest, where it can be caught. */
  error?: string;
}

export interface IntlRequest {
  kind: string;
  method: string;
  settings: unknown[];
  values: Parcel;
}

export function serveRead(input: Input, method: string): Answer {
  if (!READ_METHODS.includes(method)) return {};
  try {
    return { answer: input[method as ReadMethod]() };
  } catch (error) {
    if (error instanceof EndOfInput) return { error: error.message };
    throw error;
  }
}

export function serveIntl({ kind, method, settings, values }: IntlRequest): Answer {
  if (!INTL_METHOD.test(`${kind}.${method}`)) return {};
  try {
    // An unknown locale would fall back on this machine's own.
    const formatter = Reflect.construct(Reflect.get(Intl, kind), [[settings[0], "en-US"].flat(), settings[1]]);
    return { answer: (formatter as Record<string, (...given: unknown[]) => unknown>)[method](...unpackCopies(values)) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** Formats the guest's calls to `console` as Node would. */
export function consoleService(write: (text: string) => void): (method: string, values: Parcel) => void {
  let printer: Console | undefined;
  return (method, values) => {
    printer ??= consoleWritingTo(write);
    if (CONSOLE_METHOD.test(method)) Reflect.apply(Reflect.get(printer, method), printer, unpackCopies(values));
  };
}
