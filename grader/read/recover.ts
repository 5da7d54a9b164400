import { likelyMeaning } from "../support/spelling.js";
import { ts } from "./compiler.js";
import { firstSyntaxFault, type SyntaxFault, UNCLOSED_BRACE } from "./first-error.js";
import { isJavaLine } from "./java.js";
import { parseWithinLimits } from "./nesting.js";
import { bareCode, blanked, lineAt, walk } from "./syntax.js";

/** A stretch of a file that does not parse, and was cut out. */
export interface Cut {
  /** The function that it declares, which is left as a placeholder at `start`. */
  name?: string;
  start: number;
  firstLine: number;
  lastLine: number;
  errorLine: number;
  message: string;
  isJava: boolean;
  isStrayBrace: boolean;
  /** The graded functions that it names, and so may have swallowed. */
  mentions: string[];
}

export interface Recovered {
  /** Parses cleanly, and has every line where the original has it. */
  text: string;
  cuts: Cut[];
}

/** Each cut costs a parse of the file. After this many, cuts reach to the next export; then, to the end. */
const FINE_CUTS = 30;
const MOST_CUTS = 60;

const MARKDOWN_FENCE = /^[ \t]*```\w*[ \t]*$/gm;
const INVISIBLE_AT_LINE_START = /^\ufeff|^#!.*/g;
const NAMED_DECLARATION =
  /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:(?:function\s*\*?|class\s)\s*([\p{L}_$][\p{L}\d_$]*)\s*(?:[({<]|extends|implements)|(?:const|let|var)\s+([\p{L}_$][\p{L}\d_$]*)\s*[:=])/u;
const DECLARATION_START = /^([ \t]*)(export|import|async|function|class|const|let|var|interface|type|enum)[\s{*].*/gm;
const CANNOT_BE_NAMED = /^(if|for|while|switch|catch|function|return)$/;

function lineEnd(text: string, position: number): number {
  const end = text.indexOf("\n", position);
  return end < 0 ? text.length : end;
}

function openBraces(code: string): number {
  return code.split("{").length - code.split("}").length;
}

/** The function that text which does not parse was meant to declare, whatever is wrong with its first line. */
function intendedName(code: string, graded: readonly string[]): string | undefined {
  const declared = NAMED_DECLARATION.exec(code);
  if (declared) return declared[1] ?? (/^[^\n]*(=>|\(|function)/.test(code) ? declared[2] : undefined);
  const header = /^(?:[\w<>[\]]+[ \t]+)*([\w$]+)[ \t]*\(.*?(?:\s*\{|:$)/m.exec(code);
  if (header?.index === 0 && !CANNOT_BE_NAMED.test(header[1])) return header[1];
  return /^(export|function)\b/.test(code) ? graded.find((name) => code.split("\n", 1)[0].includes(name)) : undefined;
}

/** Where the next declaration at the top level starts. Indentation and braces are both evidence; either may be wrong. */
function nextDeclaration(code: string, start: number, graded: readonly string[], exportsOnly: boolean): number {
  const ownIndent = /^[ \t]*/.exec(code.slice(code.lastIndexOf("\n", start) + 1))?.[0].length ?? 0;
  const from = lineEnd(code, start);
  const bodyIsIndented = (/\n([ \t]*)[^\s{}]/.exec(code.slice(from))?.[1].length ?? 0) > ownIndent;
  for (const { 0: line, 1: indent, 2: keyword, index } of code.slice(from).matchAll(DECLARATION_START)) {
    const at = from + index;
    if (keyword === "export" || keyword === "import") return at;
    if (exportsOnly) continue;
    const name = intendedName(line.trim(), graded);
    if (name && keyword !== "let" && likelyMeaning(name, graded) && /=>|function/.test(line)) return at;
    if (indent.length > ownIndent) continue;
    if (bodyIsIndented || keyword === "function" || openBraces(code.slice(start, at)) <= 0) return at;
  }
  return code.length;
}

/** Keeps the calls that the broken function makes, so that what it can reach is still known. */
function placeholder(name: string, source: string): string {
  const called = new Set<string>();
  walk(parseWithinLimits(name, source.replace(/^(<{7}|={7}|>{7}).*/gm, "")), (node) => {
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return true;
    for (const part of [node.expression, ...(node.arguments ?? [])]) {
      if (ts.isIdentifier(part) && /^[\w$]+$/.test(part.text) && isPlainName(part.text)) called.add(part.text);
    }
    return true;
  });
  const calls = [...called].map((callee) => `${callee}()`).join(", ");
  return `export function ${name}(..._: any[]): any { return [${calls}]; }`;
}

function isPlainName(name: string): boolean {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, name);
  const token = scanner.scan();
  return token === ts.SyntaxKind.Identifier || token > ts.SyntaxKind.LastFutureReservedWord;
}

function cutAt(file: ts.SourceFile, fault: SyntaxFault, graded: readonly string[], cutsSoFar: number): [string, Cut] {
  const { text } = file;
  const { start } = fault;
  const code = blanked(text.slice(0, start)) + bareCode(text.slice(start));
  const intended = intendedName(code.slice(start), graded);
  const isDeclaration =
    intended !== undefined || /^(export|import|const|let|var|interface|enum)\s/.test(code.slice(start));
  const isFine = cutsSoFar < FINE_CUTS;
  const reach = isFine && !isDeclaration ? lineEnd(text, start) : nextDeclaration(code, start, graded, !isFine);
  const end = cutsSoFar < MOST_CUTS ? Math.max(reach, start + 1) : text.length;
  const source = text.slice(start, end);
  const lastCode = start + Math.max(0, code.slice(start, end).trimEnd().length - 1);
  const isUnclosed = intended !== undefined && fault.position > lastCode && openBraces(code.slice(start, end)) > 0;
  const errorLine = lineAt(file, isUnclosed ? start : Math.min(fault.position, lastCode));
  const isDeclaredElsewhere = bareCode(text.slice(0, start) + text.slice(end)).includes(`function ${intended}(`);
  const name =
    intended && isPlainName(intended) && !isDeclaredElsewhere && cutsSoFar < MOST_CUTS ? intended : undefined;
  const cut: Cut = {
    name,
    start,
    firstLine: lineAt(file, start),
    lastLine: lineAt(file, lastCode),
    errorLine,
    message: isUnclosed ? UNCLOSED_BRACE : fault.message,
    isJava: isJavaLine(text.split("\n", errorLine)[errorLine - 1]),
    isStrayBrace: source.startsWith("}"),
    mentions: graded.filter((other) => source.includes(other)),
  };
  return [`${text.slice(0, start)}${name ? placeholder(name, source) : ""}${blanked(source)}${text.slice(end)}`, cut];
}

/** Cuts out whatever does not parse, so that a syntax error costs only the function that it is in. */
export function recover(fileName: string, source: string, graded: readonly string[]): Recovered {
  let text = source.replace(INVISIBLE_AT_LINE_START, blanked).replace(MARKDOWN_FENCE, blanked);
  const cuts: Cut[] = [];
  for (;;) {
    const file = parseWithinLimits(fileName, text);
    const fault = firstSyntaxFault(file);
    if (!fault) return { text, cuts };
    if (cuts.length > 2 * MOST_CUTS) return { text: blanked(text), cuts };
    const [rest, cut] = cutAt(file, fault, graded, cuts.length);
    text = rest;
    cuts.push(cut);
  }
}
