import { Origins } from "./convert/origins.js";
import { registrationIn } from "./convert/structure.js";
import { isFunction, nodesIn, type Source, stringIn, ts } from "./source.js";

/** A statement of a spec that makes tests: a `describe`, a test, or such a thing as a loop around one. */
export interface Group {
  statement: ts.Statement;
  /** Where it is a plain string. */
  title?: ts.StringLiteralLike;
  /** Of a `describe` alone. */
  inner?: Group[];
  around?: Group;
  /** The hooks that run for it. */
  hooks: ts.Node[];
}

export function leavesOf(group: Group): Group[] {
  return group.inner?.flatMap(leavesOf) ?? [group];
}

export function allOf(group: Group): Group[] {
  return [group, ...(group.inner ?? []).flatMap(allOf)];
}

/** The outermost groups of a converted spec. */
export function groupsIn(source: Source): Group[] {
  const origins = new Origins(source);
  const makesTests = (code: ts.Node, seen: ts.Node[] = []): boolean =>
    nodesIn(code).some((node) => {
      if (/^(it|test)$/.test(registrationIn(node, origins)?.name ?? "")) return true;
      const called =
        ts.isCallExpression(node) && ts.isIdentifier(node.expression) && source.declarationOf(node.expression);
      return !!called && !seen.includes(called) && makesTests(called, [...seen, called]);
    });

  const groupsOf = (statements: readonly ts.Statement[], around?: Group): Group[] => {
    const registered = (statement: ts.Statement) =>
      ts.isExpressionStatement(statement) ? registrationIn(statement.expression, origins) : undefined;
    const hooks = [...(around?.hooks ?? []), ...statements.filter((one) => registered(one)?.name.startsWith("before"))];
    const isDeclaration = (one: ts.Statement): boolean => ts.isVariableStatement(one) || ts.isFunctionDeclaration(one);
    return statements
      .filter((statement) => !isDeclaration(statement) && makesTests(statement))
      .map((statement) => {
        const { name, title, body, table } = registered(statement) ?? {};
        const isPlain = !table && stringIn(title) !== undefined;
        const group: Group = { statement, around, hooks, title: isPlain ? (title as ts.StringLiteralLike) : undefined };
        if (name === "describe" && !table && isFunction(body) && ts.isBlock(body.body))
          group.inner = groupsOf(body.body.statements, group);
        return group;
      });
  };
  return groupsOf(source.tree.statements);
}
