import type { Change } from "../../../model/change.js";
import { around, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { isDropped, writeTo } from "../../read/shapes.js";

/** One small edit, and the code that it is about. */
export interface Candidate {
  marked: ts.Node;
  changes: Change[];
}

/** A family of small edits, each of which undoes a mistake that beginners make. */
export interface EditKind {
  id: string;
  /** As a class report names the mistake. */
  title: string;
  question: string;
  at(node: ts.Node, checker: ts.TypeChecker): Candidate[];
}

export const swapped = (marked: ts.Node, texts: readonly string[]): Candidate[] =>
  texts.filter((text) => text !== marked.getText()).map((text) => ({ marked, changes: [replacing(marked, text)] }));
export const wrapped = (marked: ts.Node, ...pairs: [string, string][]): Candidate[] =>
  pairs.map(([opening, closing]) => ({ marked, changes: around(marked, opening, closing) }));
export function isOfType(node: ts.Node, checker: ts.TypeChecker, flags: ts.TypeFlags): boolean {
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).some((one) => one.flags & flags);
}

/** A value that is read here, as against a name that is declared, written to or called. */
export function isRead(node: ts.Node): boolean {
  const { parent } = node;
  const isCallee = ts.isCallOrNewExpression(parent) && parent.expression === node;
  return (parent as ts.NamedDeclaration).name !== node && !isCallee && !writeTo(node) && !isDropped(node);
}

export function isPrinting(node: ts.Node): boolean {
  return ts.isCallExpression(node) && /^(console|process)\./.test(node.expression.getText());
}

export const operatorOf = (node: ts.Node): string => (ts.isBinaryExpression(node) ? node.operatorToken.getText() : "");
