// To import a CommonJS package, Node first scans all its source, which here takes longer than to load it.
import babel = require("@babel/parser");

import type { Assignment } from "../model/assignment.js";
import { UserError } from "../support/user-error.js";

/**
 * The solution's top level. Babel's parser reads it because it loads in a twentieth of the compiler's time, and this
 * is all the parsing that the command itself does.
 */
export type TopLevel = ReturnType<typeof babel.parse>["program"]["body"][number];
export type FunctionNode = Extract<TopLevel, { type: "FunctionDeclaration" }>;
export type ClassNode = Extract<TopLevel, { type: "ClassDeclaration" }>;

export interface Declared {
  name: string;
  /** Absent for a value that is neither a function nor a class. */
  callable?: Pick<FunctionNode, "params" | "body" | "end"> | ClassNode;
}

export function outline(source: string, file: string): TopLevel[] {
  try {
    return babel.parse(source, { sourceType: "module", plugins: ["typescript"] }).program.body;
  } catch (error) {
    throw new UserError(`${file} does not parse: ${(error as Error).message}. Mend that line, and try again.`);
  }
}

/** The function, where an expression is one. */
export function functionIn(value: { type: string } | null | undefined): FunctionNode | undefined {
  const isFunction = value?.type === "ArrowFunctionExpression" || value?.type === "FunctionExpression";
  return isFunction ? (value as FunctionNode) : undefined;
}

export function declaredBy(statement: TopLevel): Declared[] {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration") {
    return node.id ? [{ name: node.id.name, callable: node }] : [];
  }
  if (node?.type === "TSEnumDeclaration") return [{ name: node.id.name }];
  if (node?.type !== "VariableDeclaration") return [];
  return node.declarations.flatMap(({ id, init }) =>
    id.type === "Identifier" ? [{ name: id.name, callable: functionIn(init) }] : [],
  );
}

function parametersOf({ callable }: Declared): string[] | undefined {
  if (!callable || !("params" in callable)) return callable && [];
  return callable.params.map((parameter, at) => {
    const target = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
    return target.type === "Identifier" ? target.name : `argument ${at + 1}`;
  });
}

export function exportsOf(statements: TopLevel[]): Assignment["exports"] {
  const entries = statements.flatMap((statement): [string, { parameters?: string[] }][] => {
    if (statement.type !== "ExportNamedDeclaration" || statement.exportKind === "type") return [];
    const passedOn = statement.specifiers.flatMap(({ exported }) =>
      exported.type === "Identifier" ? [exported.name] : [],
    );
    const declared: Declared[] = [...declaredBy(statement), ...passedOn.map((name) => ({ name }))];
    return declared.map((one) => [one.name, { parameters: parametersOf(one) }]);
  });
  return Object.fromEntries(entries);
}
