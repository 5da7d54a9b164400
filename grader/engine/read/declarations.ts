import { NOT_WRITTEN } from "../../api/definition.js";
import { type Assignment, isVariable } from "../../model/assignment.js";
import { likelyMeaning } from "../../support/spelling.js";
import { type CommonJsExport, commonJsExportsOf, firstValueOf } from "./common-js.js";
import { ts } from "./compiler.js";
import { declaredNames, declaresFunction, isSloppy, withoutWrappers } from "./syntax.js";

export interface Found {
  node: ts.Declaration;
  symbol?: ts.Symbol;
  /** The method that it was taken from, as in `const check = Rules.check`. To call that is to call it. */
  member?: ts.Declaration;
  isMisspelled: boolean;
  isExported: boolean;
}

export function withoutAliases(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return checker.getExportSymbolOfSymbol(target);
}

/** A checker that looks names up in their scopes and works out no type, so it knows no property of anything. */
export function ignoringTypes(checker: ts.TypeChecker): ts.TypeChecker {
  const getSymbolAtLocation = (node: ts.Node): ts.Symbol | undefined => {
    if (ts.isSourceFile(node)) return checker.getSymbolAtLocation(node);
    if (!ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node))
      return undefined;
    return checker.resolveName(node.text, node, ts.SymbolFlags.Value | ts.SymbolFlags.Alias, false);
  };
  return { ...checker, getSymbolAtLocation, getTypeAtLocation: () => checker.getAnyType() };
}

/** Of two functions with one name, the later is the one that runs. A first line without a body declares nothing. */
function implementationOf(symbol: ts.Symbol): ts.Declaration | undefined {
  const declaration = symbol.valueDeclaration;
  if (!declaration || !ts.isFunctionDeclaration(declaration) || !ts.isSourceFile(declaration.parent))
    return declaration;
  const namesakes = declaration.parent.statements.filter(ts.isFunctionDeclaration);
  return (
    namesakes.findLast(({ name, body }) => body && name?.text === declaration.name?.text) ??
    (declaration.body && declaration)
  );
}

/** What a variable is taken from, where that is a property: `const a = b.c`, or `const { a } = b`. */
function propertyBehind(checker: ts.TypeChecker, node: ts.Declaration | undefined): ts.Symbol | undefined {
  if (node && ts.isBindingElement(node))
    return checker.getTypeAtLocation(node.parent).getProperty((node.propertyName ?? node.name).getText());
  const value = node && ts.isVariableDeclaration(node) && node.initializer && withoutWrappers(node.initializer);
  return value && ts.isPropertyAccessExpression(value) ? checker.getSymbolAtLocation(value) : undefined;
}

/** Follows imports, exports and `const a = b` back to where a function is really made. */
function origin(checker: ts.TypeChecker, symbol: ts.Symbol, seen: ts.Symbol[] = []): ts.Symbol {
  const target = withoutAliases(checker, symbol);
  const declaration = target.valueDeclaration;
  const value = declaration && ts.isVariableDeclaration(declaration) && declaration.initializer;
  const property = propertyBehind(checker, declaration);
  const isInNamespace = ts.findAncestor(property?.valueDeclaration, ts.isModuleBlock);
  const isModulesOwn =
    property && !isInNamespace && property.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Variable);
  const isName = value && ts.isIdentifier(withoutWrappers(value));
  const alias = isModulesOwn ? property : isName && checker.getSymbolAtLocation(withoutWrappers(value));
  return alias && !seen.includes(target) ? origin(checker, alias, [...seen, target]) : target;
}

function ownNameOf(value: ts.Node): string | undefined {
  if (ts.isIdentifier(value)) return value.text;
  return ts.isFunctionExpression(value) || ts.isClassExpression(value) ? value.name?.text : undefined;
}

function isStub(symbol: ts.Symbol | undefined): boolean {
  return !!symbol?.valueDeclaration?.getText().includes(NOT_WRITTEN);
}

/**
 * Finds each graded function: as exported, else as declared in any file, else under a likely misspelling. `asked` has the
 * submission's version of each file that the assignment asks for.
 */
export function findDeclarations(
  checker: ts.TypeChecker,
  files: ts.SourceFile[],
  asked: ReadonlyMap<string, ts.SourceFile>,
  { graded, exports }: Pick<Assignment, "graded" | "exports">,
): Map<string, Found> {
  const found = new Map<string, Found>();
  const accept = (name: string, symbol: ts.Symbol | undefined, how: Omit<Found, "node" | "symbol">): void => {
    if (!symbol || found.has(name)) return;
    // A variable that starts as a copy of another is still its own.
    const candidates = [
      ...(isVariable(name, { exports }) ? [] : [origin(checker, symbol)]),
      withoutAliases(checker, symbol),
    ];
    for (const candidate of candidates) {
      const node = implementationOf(candidate);
      const isTaken = [...found.values()].some((other) => other.node === node);
      if (!node || isTaken || !files.includes(node.getSourceFile())) continue;
      const member = propertyBehind(checker, node)?.valueDeclaration;
      return void found.set(name, { node, symbol: candidate, member, ...how });
    }
  };
  const topLevel = (file: ts.SourceFile, name: string): ts.Symbol | undefined =>
    checker.resolveName(name, file, ts.SymbolFlags.Value | ts.SymbolFlags.Alias, true);
  const exported = (file: ts.SourceFile | undefined, name: string): ts.Symbol | undefined => {
    const module = file && checker.getSymbolAtLocation(file);
    return module && checker.tryGetMemberInModuleExports(name, module);
  };
  const acceptCommonJs = (name: string, file: ts.SourceFile, mayBeUnnamed: boolean): void => {
    const how = { isMisspelled: false, isExported: true };
    const isIt = ({ name: own, value }: CommonJsExport): boolean =>
      own === name || (own === "default" && (mayBeUnnamed || ownNameOf(value) === name));
    const candidates = commonJsExportsOf(file).filter(isIt);
    const { value, key } = candidates.findLast((one) => one.name === name) ?? candidates.at(-1) ?? {};
    if (!value || !key || found.has(name)) return;
    if (ts.isIdentifier(value) && value.text !== "undefined") accept(name, topLevel(file, value.text), how);
    else
      found.set(name, { node: value as ts.Node as ts.Declaration, symbol: checker.getSymbolAtLocation(key), ...how });
  };
  for (const name of graded) {
    const home = asked.get(exports[name].file);
    // A default export needs no name, where its file is there for one thing only.
    const isAlone = graded.every((other) => other === name || exports[other].file !== exports[name].file);
    for (const file of files) acceptCommonJs(name, file, isAlone && file === home);
    const symbols = [home, ...asked.values()].map((file) => exported(file, name));
    if (exports[name].isDefault) symbols.unshift(exported(home, "default"));
    // It may be written in the wrong one of the assignment's files, while the right one still has its stub.
    const elsewhere = symbols.some(isStub) ? [...asked.values()].map((file) => topLevel(file, name)) : [];
    const written = [...symbols, ...elsewhere].find((symbol) => symbol && !isStub(withoutAliases(checker, symbol)));
    for (const symbol of [written, ...symbols]) accept(name, symbol, { isMisspelled: false, isExported: true });
    for (const file of files) accept(name, topLevel(file, name), { isMisspelled: false, isExported: false });
    const [undeclared] = files.filter(isSloppy).flatMap((file) => firstValueOf(name, file) ?? []);
    if (undeclared && !found.has(name))
      found.set(name, { node: undeclared as ts.Node as ts.Declaration, isMisspelled: false, isExported: true });
    const unnamed = exported(home, "default");
    if (isAlone && unnamed?.valueDeclaration && !ts.getNameOfDeclaration(unnamed.valueDeclaration))
      accept(name, unnamed, { isMisspelled: false, isExported: true });
  }
  for (const file of files) {
    for (const statement of file.statements) {
      const alike = graded.filter((name) => isVariable(name, { exports }) !== declaresFunction(statement));
      for (const name of declaredNames(statement)) {
        const meant = likelyMeaning(name, alike);
        if (meant) accept(meant, topLevel(file, name), { isMisspelled: true, isExported: true });
      }
    }
  }
  return found;
}

/** What a swap can take the place of at a declaration: the value that it gives, or itself if it has a name to rebind. */
export function watchedValueOf(node: ts.Declaration): ts.Node | undefined {
  if (ts.isVariableDeclaration(node)) return node.initializer;
  const isRebindable = (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) && node.name;
  return isRebindable || ts.isExpression(node) ? node : undefined;
}
