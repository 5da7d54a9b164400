import type { parse } from "@babel/parser";

/** Finds what a solution exports in the way of CommonJS. `engine/read/common-js.ts` does that for a student's code. */

type TopLevel = ReturnType<typeof parse>["program"]["body"][number];
export type Expression = Extract<TopLevel, { type: "ExpressionStatement" }>["expression"];
type Member = Extract<Expression, { type: "ObjectExpression" }>["properties"][number];

export interface Assigned {
  /** "default" where it takes the place of all the exports. */
  name: string;
  value: Expression | Extract<Member, { type: "ObjectMethod" }>;
}

/** `a.b.c` for such an expression, and nothing that can be mistaken for one otherwise. */
export function pathOf(node: { type: string }): string {
  const one = node as Expression;
  if (one.type === "Identifier") return one.name;
  if (one.type !== "MemberExpression") return "?";
  const { object, property, computed } = one;
  return `${pathOf(object)}.${property.type === "StringLiteral" ? property.value : computed ? "?" : pathOf(property)}`;
}

/** Exports are often inside an `if` or a `try`, so that the same file can run in a browser. */
export function assignmentsIn(statement: TopLevel): [target: string, value: Expression][] {
  if (statement.type === "BlockStatement") return statement.body.flatMap(assignmentsIn);
  if (statement.type === "IfStatement") return assignmentsIn(statement.consequent);
  if (statement.type === "TryStatement") return assignmentsIn(statement.block);
  if (statement.type !== "ExpressionStatement") return [];
  const targets: string[] = [];
  let value = statement.expression;
  for (; value.type === "AssignmentExpression" && value.operator === "="; value = value.right)
    targets.push(pathOf(value.left));
  return targets.map((target) => [target, value]);
}

function membersOf(object: Expression | null | undefined): Assigned[] {
  return (object?.type === "ObjectExpression" ? object.properties : []).flatMap((member) => {
    if (member.type === "SpreadElement" || member.computed) return [];
    const name = member.key.type === "StringLiteral" ? member.key.value : pathOf(member.key);
    return { name, value: member.type === "ObjectMethod" ? member : (member.value as Expression) };
  });
}

function objectNamed(name: string, statement: TopLevel): Expression | undefined {
  const variables = statement.type === "VariableDeclaration" ? statement.declarations : [];
  const value = variables.find(({ id }) => pathOf(id) === name)?.init;
  return value?.type === "ObjectExpression" ? value : undefined;
}

/**
 * What each statement exports, for those that have to do with exporting. After `module.exports = shapes`, the members of an
 * object `shapes` count too.
 */
export function commonJsExportsIn(statements: TopLevel[]): Map<TopLevel, Assigned[]> {
  const [, whole] = statements.flatMap(assignmentsIn).findLast(([target]) => target === "module.exports") ?? [];
  const alias = whole?.type === "Identifier" && statements.some((one) => objectNamed(whole.name, one)) && whole.name;
  const owners = ["exports", "module.exports", alias];
  const found = new Map<TopLevel, Assigned[]>();
  for (const statement of statements) {
    const note = (more: Assigned[]): unknown => found.set(statement, [...(found.get(statement) ?? []), ...more]);
    const object = alias && objectNamed(alias, statement);
    if (object) note(membersOf(object));
    for (const [target, value] of assignmentsIn(statement)) {
      const [, owner, name] = /^(.*)\.([\w$]+)$/.exec(target) ?? [];
      if (owners.includes(owner)) note([{ name, value }]);
      else if (target === "module.exports")
        note(value.type === "ObjectExpression" ? membersOf(value) : [{ name: "default", value }]);
    }
  }
  return found;
}

function specifierIn(value: { type: string } | null | undefined): string[] {
  const one = value as Expression | undefined;
  if (one?.type === "MemberExpression") return specifierIn(one.object);
  // Some packages are set up with a call, as in `require("prompt-sync")()`.
  if (one?.type === "CallExpression" && one.callee.type === "CallExpression")
    return specifierIn(one.callee).filter((specifier) => !specifier.startsWith("."));
  const [first] = one?.type === "CallExpression" && pathOf(one.callee) === "require" ? one.arguments : [];
  return first?.type === "StringLiteral" ? [first.value] : [];
}

/** The modules of a statement that does nothing but `require` them. */
export function requiredBy(statement: TopLevel): string[] {
  if (statement.type === "ExpressionStatement") return specifierIn(statement.expression);
  const each =
    statement.type === "VariableDeclaration" ? statement.declarations.map(({ init }) => specifierIn(init)) : [];
  return each.every(({ length }) => length > 0) ? each.flat() : [];
}
