import { blanked } from "../../support/lexer.js";
import { memberOf } from "../sandbox/values/keys.js";
import { causeIn } from "./cause.js";
import { ts } from "./compiler.js";
import { intendedName, lineEnd, nextDeclaration } from "./extent.js";
import { firstSyntaxFault, type SyntaxFault } from "./first-error.js";
import { isJavaLine } from "./java.js";
import { type BrokenMethod, brokenMethodsIn, surplusBraces, uncompilableMethodsIn } from "./members.js";
import { parseWithinLimits, requireFewStatements } from "./nesting.js";
import { isPlainName, placeholder } from "./placeholder.js";
import { bareCode, lineAt } from "./syntax.js";

/** A stretch of a file that does not parse, and was cut out. */
export interface Cut {
  /** The function that it declares, which is left as a placeholder at `start`. */
  name?: string;
  start: number;
  /** Where it is a method: the start of its placeholder's body. */
  bodyAt?: number;
  /** And its name, as in `Account.total`. */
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

/** Each cut costs a parse of the file. After this many, cuts reach to the next export or graded function; then, to the end. */
const FINE_CUTS = 30;
const MOST_CUTS = 60;

const MARKDOWN_FENCE = /^[ \t]*```\w*[ \t]*$/gm;
const DEFAULT_FUNCTION = /(?<=^export )default(?= (?:async )?function [\w$])/gm;
const BOM_OR_SHEBANG = /^\ufeff|^#!.*/g;

function variablesIn(code: string): string[] {
  const names = /^(?:import|(?:export\s+)?(?:const|let|var))\s([^="'\n]{0,300})/.exec(code)?.[1] ?? "";
  return names.match(/[\w$]+/g) ?? [];
}

function isDeclaredIn(code: string, name: string): boolean {
  return code.includes(`function ${name}(`) || code.includes(`const ${name} =`);
}

function isJavaAt(text: string, position: number): boolean {
  return isJavaLine(text.slice(text.lastIndexOf("\n", position - 1) + 1, lineEnd(text, position)));
}

/** Puts a placeholder for each of these methods of a class, so that the others can be graded. */
function cutMethods(file: ts.SourceFile, node: ts.ClassDeclaration, methods: BrokenMethod[]): [string, Cut[]] {
  let [text, done] = ["", 0];
  const cuts = methods.map(({ start: inClass, name, source, said, placeholder: method }): Cut => {
    const from = node.getStart() + inClass;
    const { message, position } = causeIn(source, bareCode(source), true, said);
    const start = text.length + from - done;
    text += file.text.slice(done, from) + method;
    done = from + source.length;
    const [firstLine, lastLine, errorLine] = [from, done, from + position].map((at) => lineAt(file, at));
    const place = { start, bodyAt: start + method.indexOf("{") + 1, firstLine, lastLine, errorLine };
    return {
      ...place,
      method: node.name ? memberOf(node.name.text, name) : name,
      message,
      isJava: isJavaAt(file.text, from + position),
      isStrayBrace: false,
      variables: [],
      mentions: [],
    };
  });
  return [text + file.text.slice(done), cuts];
}

/** Cuts out only methods, where the fault lies in a class, or in what was meant to be the rest of one. */
function cutInClass(file: ts.SourceFile, fault: SyntaxFault, graded: readonly string[]): [string, Cut[]] | undefined {
  const { text } = file;
  const node = file.statements.filter(ts.isClassDeclaration).findLast((one) => one.getStart() <= fault.start);
  if (!node) return undefined;
  const start = node.getStart();
  const code = blanked(text.slice(0, start)) + bareCode(text.slice(start));
  for (const sureOnly of [false, true]) {
    const end = nextDeclaration(code, start, graded, sureOnly);
    const isStrayBrace = code[node.end - 2] === "\n" && /^[\s}]*$/.test(code.slice(node.end, end));
    const wasClosedEarly = fault.start < end && surplusBraces(code.slice(start, end)) > 0 && !isStrayBrace;
    const methods = start === fault.start || wasClosedEarly ? brokenMethodsIn(text.slice(start, end)) : [];
    if (methods.length > 0) return cutMethods(file, node, methods);
  }
  return undefined;
}

function cutUncompilable(file: ts.SourceFile): [string, Cut[]] | undefined {
  for (const node of file.statements.filter(ts.isClassDeclaration)) {
    const methods = uncompilableMethodsIn(node);
    if (methods.length > 0) return cutMethods(file, node, methods);
  }
  return undefined;
}

function cutAt(file: ts.SourceFile, fault: SyntaxFault, graded: readonly string[], cutsSoFar: number): [string, Cut[]] {
  const { text } = file;
  const { start } = fault;
  const code = blanked(text.slice(0, start)) + bareCode(text.slice(start));
  const intended = intendedName(code, start, graded);
  const isDeclaration =
    intended !== undefined || /^(export|import|const|let|var|interface|enum)\s/.test(code.slice(start));
  const isFine = cutsSoFar < FINE_CUTS;
  const next = nextDeclaration(code, start, graded, !isFine);
  const reach = isFine && !isDeclaration ? Math.min(lineEnd(text, start), next) : next;
  const end = cutsSoFar < MOST_CUTS ? Math.max(reach, start + 1) : text.length;
  const source = text.slice(start, end);
  const lastCode = start + Math.max(0, code.slice(start, end).trimEnd().length - 1);
  const said = { message: fault.message, position: fault.position - start };
  const cause = causeIn(source, code.slice(start, end), intended !== undefined, said);
  const errorAt = start + cause.position;
  const isDeclaredElsewhere = isDeclaredIn(bareCode(text.slice(0, start)) + code.slice(end), `${intended}`);
  const name =
    intended && isPlainName(intended) && !isDeclaredElsewhere && cutsSoFar < MOST_CUTS ? intended : undefined;
  const cut: Cut = {
    name,
    start,
    firstLine: lineAt(file, start),
    lastLine: lineAt(file, lastCode),
    errorLine: lineAt(file, errorAt),
    message: cause.message,
    isJava: isJavaAt(text, errorAt),
    isStrayBrace: source.startsWith("}"),
    variables: variablesIn(source),
    mentions: graded.filter((other) => source.includes(other)),
  };
  return [`${text.slice(0, start)}${name ? placeholder(name, source) : ""}${blanked(source)}${text.slice(end)}`, [cut]];
}

/** Cuts out whatever does not parse, so that a syntax error costs only the function or method that it is in. */
export function recover(fileName: string, source: string, graded: readonly string[]): Recovered {
  let text = source.replace(BOM_OR_SHEBANG, blanked).replace(MARKDOWN_FENCE, blanked);
  // Only one can be the default, and the compiler would lose sight of the others.
  if ((text.match(DEFAULT_FUNCTION)?.length ?? 0) > 1) text = text.replace(DEFAULT_FUNCTION, blanked);
  const cuts: Cut[] = [];
  for (;;) {
    const file = parseWithinLimits(fileName, text);
    const fault = firstSyntaxFault(file);
    const isFine = cuts.length < FINE_CUTS;
    if (fault && cuts.length > 2 * MOST_CUTS) return { text: blanked(text), cuts };
    const cutting = fault
      ? (isFine && cutInClass(file, fault, graded)) || cutAt(file, fault, graded, cuts.length)
      : isFine && cutUncompilable(file);
    if (!cutting) {
      requireFewStatements(fileName, file.statements.length);
      return { text, cuts, tree: file };
    }
    const [rest, made] = cutting;
    // A method's placeholder is shorter or longer than the method was, so the cuts after it have moved.
    for (const cut of cuts.filter(({ start }) => start > made[0].start)) {
      cut.start += rest.length - text.length;
      if (cut.bodyAt) cut.bodyAt += rest.length - text.length;
    }
    text = rest;
    cuts.push(...made);
  }
}
