import type { Note } from "../../model/result.js";
import type { Suspect } from "./code.js";
import { ts } from "./compiler.js";
import { lineAt, lineOf, walk, withoutWrappers } from "./syntax.js";

const JAVA_METHODS: Record<string, string> = {
  equals: "equals is Java's. TypeScript compares strings with ===.",
  contains: "contains is Java's. In TypeScript, strings and arrays have includes.",
  toCharArray: 'toCharArray is Java\'s. In TypeScript, split("") gives the characters.',
};

function isTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  return ts.isReturnStatement(parent);
}

function assignsParameter({ left }: ts.BinaryExpression): boolean {
  const owner = ts.findAncestor(left, ts.isFunctionLike);
  const parameter = owner?.parameters.find(({ name }) => ts.isIdentifier(left) && name.getText() === left.text);
  return !!parameter?.type && ts.isArrayTypeNode(parameter.type);
}

function slipAt(node: ts.Node): string | undefined {
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
    if (isTested(node)) return "A single = stores a value. To compare two, write ===.";
    if (assignsParameter(node))
      return `From here on, ${node.left.getText()} is another array, and the caller's is not changed.`;
  }
  const body = ts.isIfStatement(node) ? node.thenStatement : ts.isIterationStatement(node, false) && node.statement;
  if (body && ts.isEmptyStatement(body))
    return "The ; after the brackets ends this statement, so what follows does not belong to it.";
  if (ts.isStringLiteral(node) && /\$\{.+\}/.test(node.text))
    return "A $ with { } fills in a value only between backticks, not between quotes.";
  const callee = ts.isCallExpression(node) && withoutWrappers(node.expression);
  const method = callee && ts.isPropertyAccessExpression(callee) ? callee.name.text : "";
  return Object.hasOwn(JAVA_METHODS, method) ? JAVA_METHODS[method] : undefined;
}

/** TypeScript's complaints that point at what the code does, and not merely at how it is annotated. */
const TELLING_TYPE_ERROR = /does not exist on|Did you mean|no overlap|Expected \d|has no call signatures|'\(.*\) => /;

/** The slips in one top-level statement, and then the telling type errors in it. */
export function suspectsIn(statement: ts.Statement, id: number, typeErrors: readonly Note[]): Suspect[] {
  const suspects: Suspect[] = [];
  walk(statement, (node) => {
    const message = slipAt(node);
    if (message) suspects.push({ statement: id, line: lineOf(node), message, isTypeError: false });
    return true;
  });
  const [first, last] = [lineOf(statement), lineAt(statement.getSourceFile(), statement.end)];
  for (const { message, location } of typeErrors) {
    const line = location?.line ?? 0;
    if (first <= line && line <= last && TELLING_TYPE_ERROR.test(message))
      suspects.push({ statement: id, line, message, isTypeError: true });
  }
  return suspects;
}
