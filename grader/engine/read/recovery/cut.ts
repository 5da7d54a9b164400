import { blanked } from "../../../support/text.js";
import type { ts } from "../compiler.js";
import { parseWithinLimits } from "../nesting.js";
import { lineAt, type ParseError } from "../syntax.js";
import { lineAround, masked, type Range, tokensOf } from "../tokens.js";
import { isJavaLine } from "./java.js";

/** A stretch of a file that does not parse, and was cut out. */
export interface Cut {
  /** The function that it declares, which is left as a stub at `start`. */
  name?: string;
  start: number;
  /** Where it is a method or a line of a script: the start of its stub's body. */
  bodyAt?: number;
  /** The method's name, as in `Account.total`. */
  method?: string;
  firstLine: number;
  lastLine: number;
  errorLine: number;
  message: string;
  isJava: boolean;
  isStrayBrace: boolean;
  /** The graded functions that it names, and so may have swallowed. */
  mentions: string[];
  /** The names that it was meant to import, or to declare as variables. */
  variables: string[];
}

export interface Recovered {
  /** Parses cleanly, and has every line where the original has it. */
  text: string;
  cuts: Cut[];
  tree?: ts.SourceFile;
}

/** A function, member, line or test that does not parse. */
export interface Unit extends Range {
  /** What takes its place. */
  stub: string;
  /** Whether a run is to stop when it gets past the stub's first {. */
  stopsInBody?: boolean;
  /** Absent where the unit is only left over from an earlier cut, and so is no new mistake. */
  error?: ParseError;
  details?: Partial<Pick<Cut, "name" | "method" | "isStrayBrace" | "mentions" | "variables">>;
}

/** Gives the next units to cut out, in the order of the file. There are none when it has done all that it can. */
export type FindUnits = (file: ts.SourceFile, round: number) => Unit[];

/** Each round costs a parse of the file. */
const MOST_ROUNDS = 120;
const NOT_CODE = /^\ufeff|^#!.*|^[ \t]*```\w*[ \t]*$/gm;
/** A name that is called, or handed to a call. */
const CALLED = /(?<![\w$])([A-Za-z_$][\w$]*)[ \t]*\(|\(([A-Za-z_$][\w$]*)\)/g;

export function isPlainName(name: string): boolean {
  const reserved = /^(await|async|yield|let|static|public|private|protected|package|interface|implements)$/;
  return tokensOf(name)[0].kind === "name" && !reserved.test(name);
}

/**
 * A body that makes the same calls as code that does not parse, so that what the code can reach is still known. Strings
 * are searched too, since a stray quotation mark turns code into one.
 */
export function stubBody(source: string): string {
  const code = masked(source, ({ kind, text }) => (kind === "comment" ? "" : text));
  const names = new Set([...code.matchAll(CALLED)].map(([, callee, given]) => callee ?? given));
  return `{ return [${[...names]
    .filter(isPlainName)
    .map((name) => `${name}()`)
    .join(", ")}] as any; }`;
}

function cutOf(file: ts.SourceFile, unit: Unit, { message, position }: ParseError): Cut {
  const { start, end, stub, stopsInBody, details } = unit;
  const last = start + (tokensOf(file.text.slice(start, end)).at(-2)?.end ?? 1) - 1;
  const [firstLine, lastLine, errorLine] = [start, last, position].map((at) => lineAt(file, at));
  const line = lineAround(file.text, position);
  const isJava = isJavaLine(file.text.slice(line.start, line.end));
  const place = {
    start,
    firstLine,
    lastLine,
    errorLine,
    ...(stopsInBody && { bodyAt: start + stub.indexOf("{") + 1 }),
  };
  return { ...place, message, isJava, isStrayBrace: false, mentions: [], variables: [], ...details };
}

/** Puts a stub in the place of each unit that `find` gives, so that a syntax error costs only the unit that it is in. */
export function cutOut(fileName: string, source: string, find: FindUnits): Recovered {
  let text = source.replace(NOT_CODE, blanked);
  let cuts: Cut[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const tree = parseWithinLimits(fileName, text);
    const units = find(tree, round);
    if (units.length === 0) return { text, cuts, tree };
    for (const unit of units.toReversed()) {
      const { start, end, stub, error } = unit;
      text = text.slice(0, start) + stub + blanked(text.slice(start, end)) + text.slice(end);
      cuts = cuts.filter((cut) => cut.bodyAt === undefined || cut.start < start || cut.start >= end);
      for (const later of cuts.filter((cut) => cut.start > start)) {
        later.start += stub.length;
        if (later.bodyAt) later.bodyAt += stub.length;
      }
      if (error) cuts.push(cutOf(tree, unit, error));
    }
    cuts.sort((a, b) => a.start - b.start);
  }
  return { text: blanked(text), cuts };
}
