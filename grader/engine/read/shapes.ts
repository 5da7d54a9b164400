import { groupBy } from "../../support/group-by.js";
import { remembered } from "../../support/remembered.js";
import { clip, oneLine } from "../../support/text.js";
import { ts } from "./compiler.js";
import { allIn, declaresFunction, isJump, isWrapper, topLevelOf } from "./syntax.js";

/** Questions that the syntax alone answers. */

export type Routine = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };
export type MethodCall = ts.CallExpression & { expression: ts.PropertyAccessExpression };

export const EQUALITY = ["==", "===", "!=", "!=="];
export const ORDER = ["<", "<=", ">", ">="];

/** A piece of the student's code, short enough for a sentence. */
export function shown(node: ts.Node): string {
  return clip(oneLine(node.getText()), 40);
}

export function isRoutine(node: ts.Node): node is Routine {
  return ts.isFunctionLike(node) && !!(node as Routine).body;
}

export function routineOf(node: ts.Node): Routine | undefined {
  return ts.findAncestor(node.parent, isRoutine);
}

export function nameOf(routine: Routine): ts.Node | undefined {
  return ts.getNameOfDeclaration(routine);
}

/** The top-level function or class that holds a node, or else its file. A mistake repeated there is one mistake. */
export function homeOf(node: ts.Node): ts.Node {
  const top = topLevelOf(node);
  return top && declaresFunction(top) ? top : node.getSourceFile();
}

/** The nodes of a kind in a function's body, short of the functions inside it. */
export function ownIn<Kind extends ts.Node>(root: Routine, isKind: (node: ts.Node) => node is Kind): Kind[] {
  return allIn(root.body, isKind).filter((node) => routineOf(node) === root);
}

export function isInside(node: ts.Node, holder: ts.Node): boolean {
  return !!ts.findAncestor(node, (one) => one === holder);
}

const namesIn = remembered((file: ts.SourceFile) => groupBy(allIn(file, ts.isMemberName), ({ text }) => text));

/** Every place in `root` where this name is written, in order. */
export function namesakes(name: string, root: ts.Node): ts.MemberName[] {
  return (namesIn(root.getSourceFile()).get(name) ?? []).filter(({ pos, end }) => root.pos <= pos && end <= root.end);
}

/** Every `a.b` in `root` that has this name on either side of its dot. */
export function accessesWith(name: string, root: ts.Node): ts.PropertyAccessExpression[] {
  return namesakes(name, root)
    .map(({ parent }) => parent)
    .filter(ts.isPropertyAccessExpression);
}

/** A node with the brackets and type assertions around it. */
export function wrapped(node: ts.Node): ts.Node {
  return isWrapper(node.parent) && node.parent.expression === node ? wrapped(node.parent) : node;
}

export function signOf(node: ts.Node): string {
  if (ts.isBinaryExpression(node)) return ts.tokenToString(node.operatorToken.kind) ?? "";
  const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return (isUnary && ts.tokenToString(node.operator)) || "";
}

export function hasSign(...signs: string[]): (node: ts.Node) => node is ts.BinaryExpression {
  return (node): node is ts.BinaryExpression => ts.isBinaryExpression(node) && signs.includes(signOf(node));
}

export const isAssignment = hasSign("=");

export function otherSide({ left, right }: ts.BinaryExpression, side: ts.Node): ts.Expression {
  return side === left ? right : left;
}

/** The sign that stores a value in this node, such as `=`, `+=` or `++`, if one does. */
export function writeTo(node: ts.Node): string | undefined {
  const place = wrapped(node);
  const sign = signOf(place.parent);
  if (sign === "++" || sign === "--") return sign;
  const isLeft = ts.isBinaryExpression(place.parent) && place.parent.left === place;
  return isLeft && sign.endsWith("=") && ![...EQUALITY, ...ORDER].includes(sign) ? sign : undefined;
}

export function isPlace(node: ts.Node): boolean {
  return ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

export function isCalled(node: ts.Node): boolean {
  return ts.isCallExpression(node.parent) && node.parent.expression === node;
}

export function callsMethod(...names: string[]): (node: ts.Node) => node is MethodCall {
  return (node): node is MethodCall =>
    ts.isCallExpression(node) &&
    ts.isPropertyAccessExpression(node.expression) &&
    (names.length === 0 || names.includes(node.expression.name.text));
}

export function isPrint(node: ts.Node): node is MethodCall {
  return callsMethod("log")(node) && node.expression.expression.getText() === "console";
}

export function isWholeCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  return (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) && parent.condition === node;
}

/** Whether only its truth is asked for. */
export function isCondition(node: ts.Node): boolean {
  const place = wrapped(node);
  const { parent } = place;
  if (hasSign("&&", "||")(parent)) return isCondition(parent);
  return isWholeCondition(place) || signOf(parent) === "!";
}

/** Whether nothing takes its value. */
export function isDropped(node: ts.Node): boolean {
  const { parent } = node;
  return ts.isExpressionStatement(parent) || (ts.isForStatement(parent) && parent.incrementor === node);
}

/** Whether a name stands for a variable here, as against declaring one, or being a property or a type. */
export function isUse(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const parent: ts.Node & { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node } = node.parent;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if ([parent.name, parent.propertyName, parent.label].includes(node) || ts.isQualifiedName(parent)) return false;
  return !ts.isPartOfTypeNode(node) && !ts.isPartOfTypeNode(parent) && !ts.isExportAssignment(parent);
}

export function statementsOf(node: ts.Node): readonly ts.Statement[] {
  return (node as Partial<ts.Block>).statements ?? [node as ts.Statement];
}

export function nextAfter(statement: ts.Statement): ts.Statement | undefined {
  const siblings = statementsOf(statement.parent);
  return siblings[siblings.indexOf(statement) + 1 || siblings.length];
}

/** Whether what follows this statement is never reached from it. */
export function leaves(node: ts.Statement | undefined): boolean {
  if (!node) return false;
  if (ts.isBlock(node)) return node.statements.some(leaves);
  if (ts.isIfStatement(node)) return leaves(node.thenStatement) && leaves(node.elseStatement);
  if (ts.isTryStatement(node)) return leaves(node.tryBlock) && leaves(node.catchClause?.block ?? node.tryBlock);
  const isEndless = ts.isWhileStatement(node) && node.expression.kind === ts.SyntaxKind.TrueKeyword;
  if (isEndless) return allIn(node, ts.isBreakStatement).length === 0;
  return isJump(node);
}

/** The `let` or `const` of a declaration. */
export function keywordOf({ parent }: ts.VariableDeclaration): ts.Node {
  return parent.getFirstToken() as ts.Node;
}
