import type { Change } from "../../model/change.js";
import { remembered } from "../../support/remembered.js";
import { around, spanOf } from "../read/changes.js";
import { ts } from "../read/compiler.js";
import { hasSign, isDropped, writeTo } from "../read/shapes.js";

/** An edit plants a fault in a solution, or is tried as a repair of a student's code. */
export type Purpose = "planting" | "repair";

/** One small edit, and the code that it is about. */
export interface Candidate {
  marked: ts.Node;
  changes: Change[];
  /** Fits this place better than the question of its kind. */
  question?: string;
}

/** A family of small edits, each of which makes or undoes a mistake that beginners make. */
export interface EditKind {
  id: string;
  /** As a class report names the mistake. */
  title: string;
  /** Tags it for repair: what a student is asked, once such an edit has made their code pass. */
  question?: string;
  /** Tags it for planting: what the faulty solution then has, in words that quote no code. */
  mutation?: string;
  /** Teachers' files name what is planted, and marks depend on it. A repair can afford more, and wilder, guesses. */
  at(node: ts.Node, checker: ts.TypeChecker, purpose: Purpose): Candidate[];
}

export const changeTo = (node: ts.Node, text: string): Change => ({ ...spanOf(node), text });
export const swapped = (marked: ts.Node, texts: readonly string[]): Candidate[] =>
  texts.filter((text) => text !== marked.getText()).map((text) => ({ marked, changes: [changeTo(marked, text)] }));
export const wrapped = (marked: ts.Node, ...pairs: [string, string][]): Candidate[] =>
  pairs.map(([opening, closing]) => ({ marked, changes: around(marked, opening, closing) }));

/** The file's tokens with only spaces between them, each in its own position. */
export const plainCode = remembered((file: ts.SourceFile): string => {
  const add = (code: string, node: ts.Node): string => {
    if (ts.isJSDoc(node)) return code;
    return ts.isToken(node) ? code.padEnd(node.getStart()) + node.getText() : node.getChildren().reduce(add, code);
  };
  return add("", file);
});

/** The node's source on one line, without comments. */
export function plainText(node: ts.Node): string {
  return plainCode(node.getSourceFile()).slice(node.getStart(), node.end);
}

export function isOfType(node: ts.Node, checker: ts.TypeChecker, flags: ts.TypeFlags): boolean {
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).some((one) => one.flags & flags);
}

export function isName(node: ts.Node): boolean {
  return (node.parent as ts.NamedDeclaration).name === node;
}

/** A value that is read here, as against a name that is declared, written to or called. */
export function isRead(node: ts.Node): boolean {
  const isCallee = ts.isCallOrNewExpression(node.parent) && node.parent.expression === node;
  return !isName(node) && !isCallee && !writeTo(node) && !isDropped(node);
}

export function isPartOfCondition(node: ts.Node): boolean {
  return hasSign("&&", "||")(node.parent) && ts.isExpression(node);
}

export function isPrinting(node: ts.Node): boolean {
  return ts.isCallExpression(node) && /^(console|process)\./.test(node.expression.getText());
}

export const operatorOf = (node: ts.Node): string => (ts.isBinaryExpression(node) ? node.operatorToken.getText() : "");
