import type { Supplied, Surroundings } from "../capability.js";
import { withLacking } from "../lacking.js";
import type * as library from "../likeness/showing.library.js";
import { isObject } from "../members.js";
import type { ConsoleService } from "./host.js";

const LIKE_LOG = ["log", "info", "debug", "warn", "error", "trace", "dirxml"];
const FORMATTED = ["log", "dir", "table", "assert", "count", "countReset", "group", "groupCollapsed", "groupEnd"];
/** How long something took would differ from run to run. */
const SILENT = ["clear", "time", "timeLog", "timeEnd", "timeStamp", "profile", "profileEnd"];

function nothing(): void {}

/** `console`, `process.stdout` and `process.stderr`. All that they print is one stream of output. */
export function supplyConsole(host: ConsoleService, around: Surroundings): Supplied {
  const { print, format } = host;
  let showing: library.Showing | undefined;
  let hasGrouped = false;
  const show = (method: string, values: unknown[]): void => {
    if (!around.isHeard()) return;
    hasGrouped ||= method.startsWith("group");
    if (method === "log" && values.length === 1 && typeof values[0] === "string" && !hasGrouped)
      print(`${values[0]}\n`);
    else if (!values.some(isObject)) format(method, ...values);
    else {
      showing ??= around.library<typeof library>("showing").showingWith(host.inspect);
      host.formatLikeness(method, showing.likeness(values, method === "log"));
    }
  };
  const console: Record<string, (...values: unknown[]) => void> = {};
  for (const method of FORMATTED) console[method] = (...values) => show(method, values);
  for (const method of SILENT) console[method] = nothing;
  for (const method of LIKE_LOG) console[method] = (...values) => show("log", values);
  const write = (text: unknown, encoding?: unknown, callback: unknown = encoding): boolean => {
    if (typeof text !== "string" && !(text instanceof Uint8Array))
      throw new TypeError("process.stdout.write takes a string");
    const isPlain = typeof text === "string" && (typeof encoding !== "string" || /^utf-?8$/i.test(encoding));
    if (around.isHeard()) print(isPlain ? text : Buffer.from(text as string, encoding as BufferEncoding).toString());
    if (typeof callback === "function") queueMicrotask(callback as () => void);
    return true;
  };
  const end = (text?: unknown): void => void (typeof text === "string" && write(text));
  const cursor = { clearLine: nothing, clearScreenDown: nothing, cursorTo: nothing, moveCursor: nothing };
  const stdout = { fd: 1, columns: 80, rows: 24, ...cursor, write, on: nothing, once: nothing, end };
  withLacking(console, "console", around);
  withLacking(stdout, "process.stdout", around);
  return { globals: { console }, process: { stdout, stderr: stdout }, modules: { console } };
}
