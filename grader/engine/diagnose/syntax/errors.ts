import { ts } from "../../read/compiler.js";
import { earlyErrorIn } from "../../read/recovery/early-errors.js";
import { firstParseError, walk } from "../../read/syntax.js";

/** The parser lets these through, though no student can have meant them. */
function placeOfNonsense(node: ts.Node): number | undefined {
  if (ts.isIfStatement(node) && ts.isEmptyStatement(node.thenStatement)) return node.thenStatement.getStart();
  if (ts.isReturnStatement(node) && !ts.findAncestor(node, ts.isFunctionLike)) return node.getStart();
  if (ts.isNewExpression(node) && /^(int|double|boolean|char|String)\[/.test(node.expression.getText()))
    return node.getStart();
  if (ts.isVariableDeclarationList(node) && node.declarations.length === 0) return node.getStart();
  const isPattern = ({ parent }: ts.Node): boolean => ts.isBinaryExpression(parent) || ts.isForOfStatement(parent);
  if (ts.isShorthandPropertyAssignment(node) && !isPattern(node.parent)) return node.equalsToken?.getStart();
  const needsBody = ts.isFunctionDeclaration(node) || ts.isClassLike(node.parent ?? node);
  if (!needsBody || !ts.isFunctionLike(node) || (node as ts.FunctionLikeDeclaration).body) return undefined;
  const isOverload = ts.forEachChild(
    node.parent,
    (other) => other.pos === node.end && ts.isFunctionLike(other) && other.name?.getText() === node.name?.getText(),
  );
  return isOverload || /^(\w+ )?(abstract|declare) /.test(node.getText()) ? undefined : node.end - 1;
}

/** Where the first error is. One that the parser lets through counts only if all before it has parsed. */
export function firstErrorIn(file: ts.SourceFile): number | undefined {
  const error = firstParseError(file);
  let first = error?.position ?? Number.POSITIVE_INFINITY;
  walk(file, (node) => {
    if (node.pos > first) return false;
    first = Math.min(first, placeOfNonsense(node) ?? first);
    return true;
  });
  for (const statement of error ? [] : file.statements) {
    const early = earlyErrorIn(statement);
    // A module may await outside its functions.
    const isAllowed = early?.message.startsWith("await") && !/\b(function|class)\b|=>/.test(statement.getText());
    if (early && !isAllowed) first = Math.min(first, early.position);
  }
  return Number.isFinite(first) ? first : undefined;
}
