import assert from "node:assert";
import { createHash } from "node:crypto";
import path from "node:path";
import util from "node:util";
import { WORKING_FOLDER } from "../disk.js";
import { fromLikeness } from "../likeness/rebuild.host.js";

type Any = (...values: unknown[]) => unknown;

/** The sandbox names the function, and must get at nothing but those that `owner` was made to offer. */
function callOwn(owner: object, name: string, values: unknown[]): unknown {
  if (!Object.hasOwn(owner, name) || name === "constructor") throw new TypeError(`${name} is not a function`);
  return Reflect.apply(Reflect.get(owner, name) as Any, owner, values);
}

function pathFunctions(flavour: path.PlatformPath): object {
  const { join, normalize, dirname, basename, extname, parse, format, isAbsolute } = flavour;
  // Node's own would start from this machine's working folder.
  const resolve = (...parts: string[]): string => flavour.resolve(WORKING_FOLDER, ...parts);
  const relative = (from: string, to: string): string => flavour.relative(resolve(from), resolve(to));
  return { join, normalize, dirname, basename, extname, parse, format, isAbsolute, resolve, relative };
}

export const URL_FIELDS: string[] =
  "href origin protocol username password host hostname port pathname search hash".split(" ");

/** Functions of Node's that only work something out, and so can be lent to the sandbox. Bytes travel as base64. */
export const BORROWED = {
  path: (flavour: string, name: string, ...values: unknown[]): unknown =>
    callOwn(pathFunctions(flavour === "win32" ? path.win32 : path.posix), name, values),

  /** An address's fields, after one of them has been set, if any. */
  url(parts: [string, string?], field?: string, value?: string): Record<string, string> {
    const address = new URL(...parts);
    if (field && URL_FIELDS.includes(field)) Reflect.set(address, field, `${value}`);
    return Object.fromEntries(URL_FIELDS.map((name) => [name, Reflect.get(address, name)]));
  },
  parseQuery: (query: string): string[][] => [...new URLSearchParams(`${query}`)],
  writeQuery: (pairs: [string, string][]): string => `${new URLSearchParams(pairs)}`,

  util(name: string, likeness: string): unknown {
    const { format, formatWithOptions, inspect, isDeepStrictEqual, parseArgs, stripVTControlCharacters } = util;
    const own = { format, formatWithOptions, inspect, isDeepStrictEqual, stripVTControlCharacters };
    // Without `args`, Node's own would read this process's.
    const parse = (config: object): unknown => parseArgs({ ...config, args: Reflect.get(config, "args") ?? [] });
    return callOwn({ ...own, parseArgs: parse }, name, fromLikeness(likeness));
  },
  typeNames: (): string[] => Object.keys(util.types),
  isOfType: (name: string, likeness: string): unknown => callOwn(util.types, name, fromLikeness(likeness)),

  /** Node's message if this comparison fails, and otherwise nothing. */
  complaint(name: string, likeness: string): string | undefined {
    if (!/^(not)?(deep)?(strict)?equal$/i.test(name)) return undefined;
    try {
      callOwn(assert, name, fromLikeness(likeness).slice(0, 2));
    } catch (error) {
      return util.stripVTControlCharacters((error as Error).message);
    }
  },

  btoa: (text: string): string => btoa(text),
  atob: (text: string): string => atob(text),
  hash: (algorithm: string, bytes: string): string => createHash(algorithm).update(bytes, "base64").digest("base64"),
  encodingNamed: (label: string): string => new TextDecoder(label).encoding,
  decode: (bytes: string, encoding: string, fatal: boolean, ignoreBOM: boolean, stream: boolean): string =>
    new TextDecoder(encoding, { fatal, ignoreBOM }).decode(Buffer.from(`${bytes}`, "base64"), { stream }),
};

export type Borrowed = typeof BORROWED;
