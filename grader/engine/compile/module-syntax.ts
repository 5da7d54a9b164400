import { remembered } from "../../support/remembered.js";
import { ts } from "../read/compiler.js";
import { declaredNames, isExported, walk } from "../read/syntax.js";
import type { Rule } from "./instrument.js";
import { specifierOf } from "./links.js";

/**
 * The sandbox runs a module as a function. So each import and export becomes a call of its `Linker`
 * (`sandbox/guest/linker.ts`) before the first line runs, which is when they take effect in a real module.
 */

const { SyntaxKind } = ts;
const { stringify } = JSON;

/** An import, or an export from another module. */
export interface Dependency {
  node: ts.Statement;
  specifier: string;
  /** By each name that it brings in, the name in the other module, or "*" for the whole. */
  names: Record<string, string>;
  /** As in TypeScript, an import that only types need loads nothing. */
  isNeeded: boolean;
}

function namesBroughtBy({ importClause: clause }: ts.ImportDeclaration): Dependency["names"] {
  const { name, namedBindings: bindings } = clause ?? {};
  const named = bindings && ts.isNamedImports(bindings) ? bindings.elements.filter((one) => !one.isTypeOnly) : [];
  return Object.fromEntries([
    ...(name ? [[name.text, "default"]] : []),
    ...(bindings && ts.isNamespaceImport(bindings) ? [[bindings.name.text, "*"]] : []),
    ...named.map((one) => [one.name.text, (one.propertyName ?? one.name).text]),
  ]);
}

/** A beginner may write an import inside a function, and it counts all the same. */
export const dependenciesOf: (tree: ts.SourceFile) => Dependency[] = remembered((tree: ts.SourceFile) => {
  const [found, used] = [[] as (ts.ImportDeclaration | ts.ExportDeclaration)[], new Set<string>()];
  walk(tree, (node) => {
    const isMember = node.parent && ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    if (ts.isIdentifier(node) && !isMember) used.add(node.text);
    if (specifierOf(node) === undefined) return !ts.isTypeNode(node) || ts.isExpressionWithTypeArguments(node);
    found.push(node as ts.ImportDeclaration | ts.ExportDeclaration);
    return false;
  });
  return found.flatMap((node) => {
    if (ts.isImportDeclaration(node) ? node.importClause?.isTypeOnly : node.isTypeOnly) return [];
    const names = ts.isImportDeclaration(node) ? namesBroughtBy(node) : {};
    const hasClause = ts.isImportDeclaration(node) && node.importClause;
    const isNeeded = !hasClause || Object.keys(names).some((name) => used.has(name));
    return { node, specifier: specifierOf(node) as string, names, isNeeded };
  });
});

function isDefault(node: ts.Node): boolean {
  return ts.canHaveModifiers(node) && !!node.modifiers?.some(({ kind }) => kind === SyntaxKind.DefaultKeyword);
}

function isDefaultExpression(node: ts.Node): node is ts.ExportAssignment {
  return ts.isExportAssignment(node) && !node.isExportEquals;
}

export function isExport(statement: ts.Statement): boolean {
  return isExported(statement) || ts.isExportDeclaration(statement) || isDefaultExpression(statement);
}

/** Each name that a statement exports, with source for its value. */
export function exportsOf(statement: ts.Statement, linker: string): [name: string, value: string][] {
  if (isDefaultExpression(statement))
    return ts.isIdentifier(statement.expression) ? [["default", statement.expression.text]] : [];
  if (!ts.isExportDeclaration(statement)) {
    const isNamespace = ts.isModuleDeclaration(statement) && ts.isIdentifier(statement.name);
    const names = !isExported(statement) ? [] : isNamespace ? [statement.name.text] : declaredNames(statement);
    return names.map((name) => [isDefault(statement) ? "default" : name, name]);
  }
  const [clause, from] = [statement.exportClause, specifierOf(statement)];
  const sourceOf = (name: string): string => (from ? `${linker}.take(${stringify(from)},${stringify(name)})` : name);
  if (!clause || statement.isTypeOnly) return [];
  if (ts.isNamespaceExport(clause)) return [[clause.name.text, sourceOf("*")]];
  return clause.elements.flatMap((one) =>
    one.isTypeOnly ? [] : [[one.name.text, sourceOf((one.propertyName ?? one.name).text)]],
  );
}

/** Takes the words of modules out of the code. */
export function withoutModuleSyntax(linker: string, hooks: string): Rule {
  return (node) => {
    const { kind, parent } = node;
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return { instead: ";" };
    if (kind === SyntaxKind.ExportKeyword || kind === SyntaxKind.DefaultKeyword)
      return ts.isSourceFile(parent.parent) && { instead: "" };
    if (kind === SyntaxKind.ImportKeyword) return { instead: `${linker}.importLater` };
    if (ts.isMetaProperty(node)) return node.keywordToken === SyntaxKind.ImportKeyword && { instead: `${hooks}.meta` };
    if (isDefaultExpression(node)) {
      const { expression } = node;
      return ts.isIdentifier(expression)
        ? { instead: ";" }
        : { instead: `${linker}.exports.default=`, upTo: expression.getStart() };
    }
    const isUnnamed = (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) && !node.name;
    return isUnnamed && { before: `${linker}.exports.default=`, after: ";" };
  };
}
