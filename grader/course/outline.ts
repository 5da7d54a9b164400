// To import a CommonJS package, Node first scans all its source, which here takes longer than to load it.
import babel = require("@babel/parser");

import type { Export } from "../model/assignment.js";
import { isJavaScript } from "../model/language.js";
import { UserError } from "../support/user-error.js";
import { type Assigned, commonJsExportsIn, type Expression, requiredBy } from "./common-js.js";

/**
 * The solution's top level. Babel's parser reads it because it loads in a twentieth of the compiler's time, and this
 * is all the parsing that the command itself does.
 */
export type TopLevel = ReturnType<typeof babel.parse>["program"]["body"][number];
export type FunctionNode = Extract<TopLevel, { type: "FunctionDeclaration" }>;
export type ClassNode = Extract<TopLevel, { type: "ClassDeclaration" }>;

export const DEFAULT = "default";

export interface Declared {
  name: string;
  /** Absent for a value that is neither a function nor a class. */
  callable?: Pick<FunctionNode, "params" | "body" | "end"> | ClassNode;
  /** The expression that gives any other its value, if one does. */
  value?: Expression;
}

/** What CommonJS exports can be told only from the whole file, so it is noted when that is read. */
const commonJsExports = new WeakMap<TopLevel, Assigned[]>();

function parse(source: string, file: string): TopLevel[] {
  if (!isJavaScript(file)) return babel.parse(source, { sourceType: "module", plugins: ["typescript"] }).program.body;
  const options = { sourceType: "unambiguous", sourceFilename: file, allowReturnOutsideFunction: true } as const;
  const statements = babel.parse(source, options).program.body;
  if (!statements.some(isModuleSyntax))
    for (const [statement, assigned] of commonJsExportsIn(statements)) commonJsExports.set(statement, assigned);
  return statements;
}

export function isInJavaScript({ loc }: Pick<TopLevel, "loc">): boolean {
  return isJavaScript(loc?.filename ?? "");
}

function isModuleSyntax({ type }: TopLevel): boolean {
  return /^(Import|Export)/.test(type);
}

/** As Node has it: JavaScript is CommonJS unless its ending or its code says otherwise. */
export function isCommonJsFile(statements: TopLevel[], file: string): boolean {
  return /\.c?js$/.test(file) && !statements.some(isModuleSyntax);
}

export function isExport(statement: TopLevel): boolean {
  return statement.type.startsWith("Export") || commonJsExports.has(statement);
}

/** The modules that a statement imports or requires. */
export function importedBy(statement: TopLevel): string[] {
  if (statement.type === "ImportDeclaration") return [statement.source.value];
  return isInJavaScript(statement) ? requiredBy(statement) : [];
}

export function outline(source: string, file: string): TopLevel[] {
  try {
    return parse(source, file);
  } catch (error) {
    throw new UserError(`${file} does not parse: ${(error as Error).message}. Fix that line, and try again.`);
  }
}

/** The function, where an expression is one. */
export function functionIn(value: { type: string } | null | undefined): FunctionNode | undefined {
  const isFunction = value?.type === "ArrowFunctionExpression" || value?.type === "FunctionExpression";
  return isFunction ? (value as FunctionNode) : undefined;
}

function declaredAs(name: string, value: { type: string } | null | undefined): Declared {
  const isCallable = functionIn(value) || value?.type === "ClassExpression" || value?.type === "ObjectMethod";
  return isCallable
    ? { name, callable: value as Declared["callable"] }
    : { name, value: (value ?? undefined) as Expression };
}

/** The name inside the file of what CommonJS exports. */
function localNameOf({ name, value }: Assigned): string {
  if (value.type === "Identifier" && value.name !== "undefined") return value.name;
  return (name === DEFAULT && "id" in value && value.id?.name) || name;
}

/** An anonymous default export is named "default". */
export function declaredBy(statement: TopLevel): Declared[] {
  const inPlace = (commonJsExports.get(statement) ?? []).filter(
    ({ value }) => value.type !== "Identifier" || value.name === "undefined",
  );
  return [...namedBy(statement), ...inPlace.map((one) => declaredAs(localNameOf(one), one.value))];
}

function namedBy(statement: TopLevel): Declared[] {
  const isExported = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  const node = isExported ? statement.declaration : statement;
  if (node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration") {
    return [{ name: node.id?.name ?? DEFAULT, callable: node }];
  }
  if (statement.type === "ExportDefaultDeclaration")
    return node?.type === "Identifier" ? [] : [declaredAs(DEFAULT, node)];
  if (node?.type === "TSEnumDeclaration") return [{ name: node.id.name }];
  if (node?.type !== "VariableDeclaration") return [];
  return node.declarations.flatMap(({ id, init }) => (id.type === "Identifier" ? [declaredAs(id.name, init)] : []));
}

function parametersOf({ callable }: Declared): string[] | undefined {
  if (!callable || !("params" in callable)) return callable && [];
  return callable.params.map((parameter, at) => {
    const target = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
    return target.type === "Identifier" ? target.name : `argument ${at + 1}`;
  });
}

/** The names that a statement exports, each after the name that it has inside the file. */
function exportedBy(statement: TopLevel): [local: string, exported: string][] {
  const assigned = commonJsExports.get(statement);
  if (assigned) return assigned.map((one) => [localNameOf(one), one.name]);
  if (statement.type === "ExportDefaultDeclaration") {
    const { declaration } = statement;
    return [[declaration.type === "Identifier" ? declaration.name : declaredBy(statement)[0].name, DEFAULT]];
  }
  if (statement.type !== "ExportNamedDeclaration" || statement.exportKind === "type") return [];
  const listed = statement.specifiers.flatMap((one): [string, string][] => {
    if (one.exported.type !== "Identifier" || (one.type === "ExportSpecifier" && one.exportKind === "type")) return [];
    return [[one.type === "ExportSpecifier" ? one.local.name : one.exported.name, one.exported.name]];
  });
  return [...declaredBy(statement).map(({ name }): [string, string] => [name, name]), ...listed];
}

export interface Exported extends Omit<Export, "file"> {
  /** By which the parts and the specs know it. A default export goes by its own name, if it has one. */
  name: string;
  /** Its name inside the file. */
  local: string;
}

export function exportsOf(statements: TopLevel[]): Exported[] {
  const declared = statements.flatMap(declaredBy);
  return statements.flatMap(exportedBy).map(([local, exported]) => {
    const parameters = parametersOf(declared.find(({ name }) => name === local) ?? { name: local });
    return exported === DEFAULT
      ? { name: local, local, parameters, isDefault: true }
      : { name: exported, local, parameters };
  });
}
