import type { World } from "../capability.js";
import { fromLikeness } from "../likeness/rebuild.host.js";
import ports from "../ports.host.cjs";
import { tableOf } from "./table.host.js";

export type ConsoleService = ReturnType<typeof serveConsole>;

/** Node's console, as it is where the output is no terminal. */
export function serveConsole({ write }: World) {
  const counts = new Map<string, number>();
  let indent = "";
  const printLine = (text: string): void => write(`${indent}${text.replaceAll("\n", `\n${indent}`)}\n`);
  const log = (...values: unknown[]): void => printLine(ports.formatting().format(...values));
  const group = (...label: unknown[]): void => {
    if (label.length > 0) log(...label);
    indent += "  ";
  };
  const methods: Record<string, (...values: never[]) => void> = {
    log,
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    // A likeness needs `customInspect` for a buffer or an iterator.
    dir: (value: unknown, options?: object) =>
      printLine(ports.formatting().inspect(value, { ...options, customInspect: true })),
    table: (data: unknown, columns?: string[]) =>
      typeof data === "object" && data !== null ? printLine(tableOf(data, columns)) : log(data),
    assert(holds: unknown, ...values: unknown[]) {
      if (holds) return;
      if (typeof values[0] === "string") log(`Assertion failed: ${values[0]}`, ...values.slice(1));
      else log("Assertion failed", ...values);
    },
    count(label: unknown = "default") {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      printLine(`${label}: ${count}`);
    },
    countReset: (label: unknown = "default") => void counts.delete(`${label}`),
  };
  /** The guest calls this itself only with primitives. */
  const format = (method: string, ...values: unknown[]): void => {
    if (Object.hasOwn(methods, method)) methods[method](...(values as never[]));
  };
  return {
    print: (text: string) => write(`${text}`),
    format,
    formatLikeness: (method: string, likeness: string) => format(method, ...fromLikeness(likeness)),
    inspect: (likeness: string): string => Reflect.apply(ports.formatting().inspect, undefined, fromLikeness(likeness)),
  };
}
