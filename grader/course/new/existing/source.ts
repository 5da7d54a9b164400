// The compiler alone, as in engine/read/. It is used here, and not Babel, because it can say what a name refers to.
export import ts = require("@ts-morph/common/dist/typescript.js");

import { UserError } from "../../../support/user-error.js";

export type FunctionNode = ts.ArrowFunction | ts.FunctionExpression;

/** A file of code, parsed. */
export class Source {
  readonly tree: ts.SourceFile;
  readonly nodes: ts.Node[];
  /** The uses of names that the file does not declare. */
  readonly freeNames: ts.Identifier[];
  private readonly checker: ts.TypeChecker;

  /** `path` is the file as the teacher knows it. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.tree = ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true);
    this.nodes = nodesIn(this.tree);
    const options = { noLib: true, noResolve: true, types: [] };
    const host = { ...ts.createCompilerHost(options), getSourceFile: () => this.tree };
    const program = ts.createProgram([this.tree.fileName], options, host);
    const [error] = program.getSyntacticDiagnostics(this.tree);
    if (error)
      throw this.refusal(
        error.start,
        `this does not parse. ${ts.flattenDiagnosticMessageText(error.messageText, " ")}`,
      );
    this.checker = program.getTypeChecker();
    this.freeNames = this.nodes.filter(isReference).filter((name) => !this.declarationOf(name));
  }

  get isTypeScript(): boolean {
    return /\.[cm]?ts$/.test(this.path);
  }

  /** The file and line of a node, or of a position in the text. */
  placeOf(at: ts.Node | number): string {
    const { line } = this.tree.getLineAndCharacterOfPosition(typeof at === "number" ? at : at.getStart());
    return `${this.path}:${line + 1}`;
  }

  refusal(at: ts.Node | number, reason: string): UserError {
    return new UserError(`${this.placeOf(at)}: ${reason}`);
  }

  /** Where the file declares the name that is used here, if it does. */
  declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    return this.declarationAt(name, name.text);
  }

  declarationAt(place: ts.Node, name: string): ts.Declaration | undefined {
    const meaning = ts.SymbolFlags.Value | ts.SymbolFlags.Alias;
    const declarations = this.checker.resolveName(name, place, meaning, false)?.declarations;
    return declarations?.find((one) => !isAmbient(one));
  }

  /** Code that asks `typeof window` is written to do without one. */
  doesWithout(name: string): boolean {
    return this.freeNames.some(({ text, parent }) => text === name && ts.isTypeOfExpression(parent));
  }

  /** Each `name = value` that gives a declared variable a value. */
  assignmentsTo(declaration: ts.Node): ts.BinaryExpression[] {
    const name = ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText();
    return this.nodes
      .filter(isAssignment)
      .filter(({ left }) => ts.isIdentifier(left) && left.text === name && this.declarationOf(left) === declaration);
  }
}

/** `declare const chai` says only that the name comes from somewhere else. */
function isAmbient(declaration: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) !== 0;
}

/** The node and all that lie inside it, in the order of the text. */
export function nodesIn(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void nodesIn(child, found));
  return found;
}

/** Whether this is the use of a variable, as against its declaration, a property's name, a label or a type. */
export function isReference(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  if (ts.isShorthandPropertyAssignment(node.parent)) return true;
  const isOnlyAName = ["name", "propertyName", "label"].some((role) => Reflect.get(node.parent, role) === node);
  return !isOnlyAName && !ts.findAncestor(node, (around) => ts.isPartOfTypeNode(around));
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}

export function isFunction(node: ts.Node | undefined): node is FunctionNode {
  return !!node && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));
}

/** The text of a plain string in quotes. */
export function stringIn(node: ts.Node | undefined): string | undefined {
  return node && ts.isStringLiteralLike(node) ? node.text : undefined;
}

/** The module that this node imports or requires, if it does. */
export function specifierOf(node: ts.Node): ts.StringLiteralLike | undefined {
  const isLoading =
    ts.isCallExpression(node) &&
    (node.expression.kind === ts.SyntaxKind.ImportKeyword ||
      (ts.isIdentifier(node.expression) && node.expression.text === "require"));
  const named =
    ts.isImportDeclaration(node) || ts.isExportDeclaration(node)
      ? node.moduleSpecifier
      : ts.isExternalModuleReference(node)
        ? node.expression
        : isLoading && node.arguments[0];
  return named && ts.isStringLiteralLike(named) ? named : undefined;
}

/** A chain such as `expect(a).to.equal(b)`: what it starts from, and each name after that with its arguments, if any. */
export function chainOf(node: ts.Node): { start: ts.Node; links: { name: string; args?: readonly ts.Expression[] }[] } {
  const call = ts.isCallExpression(node) ? node : undefined;
  const access = call?.expression ?? node;
  if (!ts.isPropertyAccessExpression(access)) return { start: node, links: [] };
  const { start, links } = chainOf(access.expression);
  return { start, links: [...links, { name: access.name.text, args: call?.arguments }] };
}
