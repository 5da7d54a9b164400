import { DEFAULT } from "../../outline.js";
import type { Module } from "./convert/conversion.js";
import { chainOf, isReference, nodesIn, type Source, specifierOf, stringIn, ts } from "./source.js";

/** One use of something that the student exports. */
export interface Use {
  /** "default" for the default export. */
  name: string;
  /** It is only what a result is compared with, as in `toThrow(ValueError)`. */
  isExpected: boolean;
}

function importOf(declaration: ts.Node | undefined): string | undefined {
  const statement = ts.findAncestor(declaration, ts.isImportDeclaration);
  return statement && specifierOf(statement)?.text;
}

function isExpectedIn(node: ts.Node, within: ts.Node): boolean {
  const { parent } = node;
  if (node === within || ts.isStatement(node)) return false;
  if (
    ts.isBinaryExpression(parent) &&
    parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword &&
    parent.right === node
  )
    return true;
  const position = ts.isCallExpression(parent) ? parent.arguments.indexOf(node as ts.Expression) : -1;
  const { start, links } = chainOf(parent);
  const isOfMatcher = position >= 0 && links.length > 0 && start.getText().startsWith("expect(");
  return isOfMatcher || (position > 0 && start.getText() === "assert") || isExpectedIn(parent, within);
}

/** Follows the names in a converted spec to the student's exports that lie behind them. */
export class Uses {
  private readonly importsAll: boolean;

  /** `ofHelper` gives all that a helper's file uses. */
  constructor(
    private readonly source: Source,
    private readonly student: Module,
    private readonly ofHelper: (specifier: string) => Use[],
  ) {
    this.importsAll = source.nodes.some((node) => ts.isNamespaceImport(node) && importOf(node) === student.specifier);
  }

  /** What the code uses, itself or through the file's variables and functions. */
  within(code: ts.Node, seen: Set<ts.Node> = new Set()): Use[] {
    if (seen.has(code)) return [];
    seen.add(code);
    return nodesIn(code).flatMap((node) => {
      const uses = this.behind(node, seen);
      const isExpected = uses.length > 0 && isExpectedIn(node, code);
      return uses.map((use) => ({ ...use, isExpected: isExpected || use.isExpected }));
    });
  }

  /** The name under which the file imports the default export. */
  get nameOfDefault(): string | undefined {
    return this.source.nodes
      .filter(ts.isImportClause)
      .find((clause) => importOf(clause) === this.student.specifier && clause.name)?.name?.text;
  }

  private behind(node: ts.Node, seen: Set<ts.Node>): Use[] {
    const member = ts.isPropertyAccessExpression(node)
      ? node.name.text
      : ts.isElementAccessExpression(node) && stringIn(node.argumentExpression);
    if (member) return this.member(member);
    const declaration = isReference(node) ? this.source.declarationOf(node) : undefined;
    if (!declaration) return [];
    const specifier = importOf(declaration);
    if (specifier !== undefined && specifier !== this.student.specifier) return this.ofHelper(specifier);
    if (ts.isImportClause(declaration)) return [{ name: DEFAULT, isExpected: false }];
    if (ts.isImportSpecifier(declaration))
      return [{ name: (declaration.propertyName ?? declaration.name).text, isExpected: false }];
    const taken = ts.isBindingElement(declaration)
      ? this.member((declaration.propertyName ?? declaration.name).getText())
      : [];
    if (taken.length > 0) return taken;
    const holder = ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
    const value = ts.isVariableDeclaration(holder) ? holder.initializer : holder;
    const values = [value ?? [], this.source.assignmentsTo(declaration).map(({ right }) => right)].flat();
    return values.flatMap((one) => this.within(one, seen));
  }

  /** Where a file imports the whole module, any `.name` of an export is taken for it, whatever holds the module by then. */
  private member(name: string): Use[] {
    return this.importsAll && (name === DEFAULT || this.student.names.includes(name))
      ? [{ name, isExpected: false }]
      : [];
  }
}
