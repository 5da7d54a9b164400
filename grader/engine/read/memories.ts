import { ts } from "./compiler.js";
import { isFunctionValue, walk, withoutWrappers } from "./syntax.js";

/** Something that outlives a call, and so may carry over from one to the next. */
export interface Memory {
  name: string;
  node: ts.Node;
}

const CHANGES_ITS_OWNER = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear|test|exec)$/;

function isOutsideFunctions(node: ts.Node): boolean {
  return !ts.findAncestor(node.parent, ts.isFunctionLike);
}

function isFixed(node: ts.VariableDeclaration): boolean {
  const value = node.initializer && withoutWrappers(node.initializer);
  const isPlain = value && (ts.isStringLiteralLike(value) || ts.isNumericLiteral(value));
  return isFunctionValue(value) || (!!isPlain && !!(node.parent.flags & ts.NodeFlags.Const));
}

function isStaticField(node: ts.Node): node is ts.PropertyDeclaration {
  return ts.isPropertyDeclaration(node) && !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static);
}

/** What a node assigns to, counts up or down, or changes by a method. */
function targetOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return /^(\+\+|--)$/.test(`${ts.tokenToString(node.operator)}`) ? node.operand : undefined;
  const callee = ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression) && node.expression;
  return callee && CHANGES_ITS_OWNER.test(callee.name.text) ? callee.expression : undefined;
}

function rootOf(target: ts.Expression): ts.Expression {
  const bare = withoutWrappers(target);
  return ts.isPropertyAccessExpression(bare) || ts.isElementAccessExpression(bare) ? rootOf(bare.expression) : bare;
}

/** What this code changes outside its own calls. If it is not seen to change anything there, then all that it could. */
export function memoriesIn(nodes: readonly ts.Node[], checker: ts.TypeChecker): Memory[] {
  const [changed, declared]: Memory[][] = [[], []];
  for (const root of nodes) {
    walk(root, (node) => {
      if (isStaticField(node) || (ts.isVariableDeclaration(node) && isOutsideFunctions(node) && !isFixed(node)))
        declared.push({ name: node.name.getText(), node });
      const target = targetOf(node);
      const owner = target && rootOf(target);
      if (!target || !owner || !ts.isIdentifier(owner) || isOutsideFunctions(node)) return true;
      const home = checker.resolveName(owner.text, owner, ts.SymbolFlags.Value, false)?.valueDeclaration;
      const isVariable = home && ts.isVariableDeclaration(home) && home.getSourceFile() === node.getSourceFile();
      if (!home || isOutsideFunctions(home))
        changed.push(isVariable ? { name: owner.text, node: home } : { name: target.getText(), node });
      return true;
    });
  }
  return changed.length > 0 ? changed : declared;
}
