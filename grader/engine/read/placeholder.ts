import { withoutComments } from "../../support/lexer.js";
import { ts } from "./compiler.js";

/** A name that is called, or handed to a call. */
const CALLED = /(?<![\w$])([A-Za-z_$][\w$]*)[ \t]*\(|\(([A-Za-z_$][\w$]*)\)/g;

export function isPlainName(name: string): boolean {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, name);
  const token = scanner.scan();
  const isName = token === ts.SyntaxKind.Identifier || token > ts.SyntaxKind.LastFutureReservedWord;
  return isName && scanner.getTokenEnd() === name.length && !/^(await|async)$/.test(name);
}

/** The calls in code that does not parse. They are found in the text: after a stray quotation mark, a parser would miss them. */
export function callsIn(source: string): string {
  const names = [...withoutComments(source).matchAll(CALLED)].map(([, callee, given]) => callee ?? given);
  return [...new Set(names)]
    .filter(isPlainName)
    .map((callee) => `${callee}()`)
    .join(", ");
}

/** Stands for a function that does not parse, and keeps its calls, so that what it can reach is still known. */
export function placeholder(name: string, source: string): string {
  return `export function ${name}(..._: any[]): any { return [${callsIn(source)}]; }`;
}
