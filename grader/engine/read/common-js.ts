import { ts } from "./compiler.js";

/** Something that a file exports in the way of CommonJS. */
export interface CommonJsExport {
  /** "default" where it takes the place of all the exports. */
  name: string;
  value: ts.Expression | ts.MethodDeclaration;
  /** Where its name is written. */
  key: ts.Node;
}

function membersOf({ properties }: ts.ObjectLiteralExpression): CommonJsExport[] {
  return properties.flatMap((member) => {
    const value = ts.isPropertyAssignment(member)
      ? member.initializer
      : ts.isShorthandPropertyAssignment(member)
        ? member.name
        : ts.isMethodDeclaration(member) && member;
    return value && member.name ? { name: member.name.getText().replace(/["']/g, ""), value, key: member.name } : [];
  });
}

/** Exports are often inside an `if` or a `try`, so that the same file can run in a browser. */
function assignmentsIn(statement: ts.Statement): [target: ts.Expression, value: ts.Expression][] {
  if (ts.isBlock(statement)) return statement.statements.flatMap(assignmentsIn);
  if (ts.isIfStatement(statement)) return assignmentsIn(statement.thenStatement);
  if (ts.isTryStatement(statement)) return assignmentsIn(statement.tryBlock);
  if (!ts.isExpressionStatement(statement)) return [];
  const targets: ts.Expression[] = [];
  let value = statement.expression;
  for (; ts.isBinaryExpression(value) && value.operatorToken.kind === ts.SyntaxKind.EqualsToken; value = value.right)
    targets.push(value.left);
  return targets.map((target) => [target, value]);
}

/** The value that the top level first gives to a name. Outside strict mode that declares it, if nothing else does. */
export function firstValueOf(name: string, file: ts.SourceFile): ts.Expression | undefined {
  return file.statements.flatMap(assignmentsIn).find(([target]) => target.getText() === name)?.[1];
}

/**
 * What the top level assigns to `exports.name`, `module.exports.name` and `module.exports`. After `module.exports = shapes`,
 * the members of an object `shapes` count too.
 */
export function commonJsExportsOf(file: ts.SourceFile): CommonJsExport[] {
  const assignments = file.statements.flatMap(assignmentsIn);
  const [, whole] = assignments.findLast(([target]) => target.getText() === "module.exports") ?? [];
  const alias = whole && ts.isIdentifier(whole) && whole.text;
  const variables = file.statements.filter(ts.isVariableStatement).flatMap((one) => one.declarationList.declarations);
  const object = variables.find(({ name }) => name.getText() === alias)?.initializer;
  const isObject = object && ts.isObjectLiteralExpression(object);
  const owners = ["exports", "module.exports", isObject && alias];
  const assigned = assignments.flatMap(([target, value]) => {
    if (!ts.isPropertyAccessExpression(target)) return [];
    if (owners.includes(target.expression.getText())) return { name: target.name.text, value, key: target.name };
    if (target.getText() !== "module.exports") return [];
    return ts.isObjectLiteralExpression(value) ? membersOf(value) : { name: "default", value, key: target.name };
  });
  return [...(isObject ? membersOf(object) : []), ...assigned];
}
