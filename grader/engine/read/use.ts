import { ts } from "./compiler.js";
import { isJump, isLoop, isWrapper, walk, withoutWrappers } from "./syntax.js";

/** Judgements on one place in the source, for when no run gets far enough to show what happens there. */

const { SyntaxKind } = ts;

function constantTruth(condition: ts.Expression): boolean | undefined {
  const node = withoutWrappers(condition);
  if (node.kind === SyntaxKind.TrueKeyword || node.kind === SyntaxKind.FalseKeyword)
    return node.kind === SyntaxKind.TrueKeyword;
  return ts.isNumericLiteral(node) ? Number(node.text) !== 0 : undefined;
}

/** The truth that ends `a && b` or `a || b` at `a`. */
function decidingTruth(node: ts.Node): boolean | undefined {
  if (!ts.isBinaryExpression(node)) return undefined;
  if (node.operatorToken.kind === SyntaxKind.BarBarToken) return true;
  return node.operatorToken.kind === SyntaxKind.AmpersandAmpersandToken ? false : undefined;
}

/** Whether this child of its parent can never run. */
export function isDead(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) && node !== parent.expression) {
    return constantTruth(parent.expression) === (node === parent.elseStatement);
  }
  if (ts.isConditionalExpression(parent) && node !== parent.condition) {
    return constantTruth(parent.condition) === (node === parent.whenFalse);
  }
  if (ts.isWhileStatement(parent)) return node === parent.statement && constantTruth(parent.expression) === false;
  if (ts.isBinaryExpression(parent) && node === parent.right && decidingTruth(parent) !== undefined) {
    return constantTruth(parent.left) === decidingTruth(parent);
  }
  return ts.isBlock(parent) && parent.statements.some((statement) => statement.end <= node.pos && isJump(statement));
}

function outermost(node: ts.Node): ts.Node {
  return isWrapper(node.parent) || ts.isAwaitExpression(node.parent) ? outermost(node.parent) : node;
}

function isNeverRead(checker: ts.TypeChecker, variable: ts.Identifier): boolean {
  const symbol = checker.getSymbolAtLocation(variable);
  let isRead = false;
  walk(variable.getSourceFile(), (node) => {
    if (node === variable || !ts.isIdentifier(node) || node.text !== variable.text) return !isRead;
    // A name that resolves to nothing was meant to be this one: a misplaced brace has put it out of reach.
    isRead ||=
      ts.isShorthandPropertyAssignment(node.parent) || (checker.getSymbolAtLocation(node) ?? symbol) === symbol;
    return false;
  });
  return !isRead;
}

/** How the function named at `node` is used there. Passing it on, as a callback or into a table, is a use. */
export function useAt(checker: ts.TypeChecker, node: ts.Identifier): "used" | "discarded" | "not-called" {
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const callee = outermost(isMember ? node.parent : node);
  const { parent } = callee;
  if (!(ts.isCallExpression(parent) || ts.isNewExpression(parent)) || parent.expression !== callee) {
    const isOnlyLookedAt =
      ts.isExpressionStatement(parent) ||
      ts.isPrefixUnaryExpression(parent) ||
      ts.isTypeOfExpression(parent) ||
      ts.isVoidExpression(parent) ||
      ts.isIfStatement(parent) ||
      ts.isTemplateSpan(parent) ||
      isLoop(parent) ||
      (ts.isBinaryExpression(parent) && parent.operatorToken.kind !== SyntaxKind.EqualsToken);
    const isIdleAlias =
      ts.isVariableDeclaration(parent) && ts.isIdentifier(parent.name) && isNeverRead(checker, parent.name);
    return isOnlyLookedAt || isIdleAlias ? "not-called" : "used";
  }
  const answer = outermost(parent);
  const user = answer.parent;
  if (ts.isExpressionStatement(user) || ts.isVoidExpression(user)) return "discarded";
  if (ts.isVariableDeclaration(user) && ts.isIdentifier(user.name) && isNeverRead(checker, user.name))
    return "discarded";
  const isOverruled =
    ts.isBinaryExpression(user) &&
    decidingTruth(user) !== undefined &&
    constantTruth(user.right) === decidingTruth(user);
  return isOverruled ? "discarded" : "used";
}
