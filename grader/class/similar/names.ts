import { ts } from "../../engine/read/compiler.js";
import { walk } from "../../engine/read/syntax.js";

/** Tells which names a student could have chosen, and so could have changed. */

export type Declaration = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement | ts.ImportSpecifier;

function declaredBy(node: ts.Node): Declaration[] {
  if (ts.isVariableStatement(node)) return declaredBy(node.declarationList);
  if (ts.isVariableDeclarationList(node)) return node.declarations.flatMap(declaredBy);
  if (ts.isImportDeclaration(node)) {
    const names = node.importClause?.namedBindings;
    return names && ts.isNamedImports(names) ? [...names.elements] : [];
  }
  if (!ts.isVariableDeclaration(node) && !ts.isParameter(node) && !ts.isBindingElement(node)) return [];
  return ts.isIdentifier(node.name) ? [node] : [...node.name.elements].flatMap(declaredBy);
}

const scopes = new WeakMap<ts.Node, Map<string, Declaration>>();

function declarationsIn(scope: ts.Node): Map<string, Declaration> {
  let found = scopes.get(scope);
  if (found) return found;
  found = new Map();
  scopes.set(scope, found);
  ts.forEachChild(scope, (child) => {
    for (const one of declaredBy(child)) found.set((one.name as ts.Identifier).text, one);
  });
  return found;
}

function isScope(node: ts.Node): boolean {
  return "statements" in node || "parameters" in node || ts.isIterationStatement(node, false) || ts.isCatchClause(node);
}

/** Finds a variable, parameter or import without the type checker, which would take far longer. */
export function declarationOf(name: ts.Identifier): Declaration | undefined {
  for (let scope: ts.Node | undefined = name.parent; scope; scope = scope.parent) {
    const found = isScope(scope) && declarationsIn(scope).get(name.text);
    if (found) return found;
  }
  return undefined;
}

/** The names of the functions, classes, methods and fields that these files declare. */
export function namesDeclaredIn(files: readonly ts.SourceFile[]): Set<string> {
  const names = new Set<string>();
  for (const file of files) {
    walk(file, (node) => {
      const isNamed =
        ts.isFunctionDeclaration(node) ||
        ts.isClassDeclaration(node) ||
        ts.isClassElement(node) ||
        ts.isObjectLiteralElement(node) ||
        ts.isParameterPropertyDeclaration(node, node.parent) ||
        (ts.isVariableDeclaration(node) && !!node.initializer && ts.isFunctionLike(node.initializer));
      if (isNamed && node.name && ts.isIdentifier(node.name)) names.add(node.name.text);
      return true;
    });
  }
  return names;
}
