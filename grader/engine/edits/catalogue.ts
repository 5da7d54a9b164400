import { ts } from "../read/compiler.js";
import { walk } from "../read/syntax.js";
import type { EditKind } from "./edit.js";
import * as expressions from "./kinds/expressions.js";
import * as literals from "./kinds/literals.js";
import * as operands from "./kinds/operands.js";
import * as statements from "./kinds/statements.js";

/** The commonest mistakes come first, and the blunt edits, which may hide a mistake rather than fix it, come last. */
export const CATALOGUE: readonly EditKind[] = [
  expressions.bound,
  statements.outOfLoop,
  statements.earlyReturn,
  literals.negation,
  expressions.operator,
  literals.number,
  expressions.method,
  expressions.errorClass,
  statements.missingElse,
  statements.leaving,
  statements.repetition,
  statements.precedence,
  statements.intoLoop,
  statements.branch,
  expressions.order,
  literals.text,
  operands.missingStep,
  operands.variable,
  operands.missingTerm,
  statements.sequence,
  expressions.condition,
  statements.extraLine,
];

function isNeverRun(node: ts.Node): boolean {
  const isType = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
  return isType || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node);
}

/** The nodes at which to ask for edits, in the order of the source. One that is left out takes all below it along. */
export function editableIn(source: ts.SourceFile, isLeftOut: (node: ts.Node) => boolean): ts.Node[] {
  const nodes: ts.Node[] = [];
  walk(source, (node) => {
    if (isNeverRun(node) || isLeftOut(node)) return false;
    if (node !== source) nodes.push(node);
    return true;
  });
  return nodes;
}
