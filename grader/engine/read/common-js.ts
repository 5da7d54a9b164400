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

/** What the top level assigns to `exports.name`, `module.exports.name` and `module.exports`. */
export function commonJsExportsOf(file: ts.SourceFile): CommonJsExport[] {
  return file.statements.flatMap((statement) => {
    const assignment = ts.isExpressionStatement(statement) ? statement.expression : undefined;
    if (!assignment || !ts.isBinaryExpression(assignment) || !ts.isPropertyAccessExpression(assignment.left)) return [];
    const { left, right: value } = assignment;
    if (/^(module\.)?exports$/.test(left.expression.getText())) return { name: left.name.text, value, key: left.name };
    if (left.getText() !== "module.exports") return [];
    return ts.isObjectLiteralExpression(value) ? membersOf(value) : { name: "default", value, key: left.name };
  });
}
