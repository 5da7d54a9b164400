import type { Location } from "../../model/result.js";
import { likelyMeaning } from "../../support/spelling.js";
import type { Mention } from "./code.js";
import { ts } from "./compiler.js";
import { type Found, withoutAliases } from "./declarations.js";
import type { Cut } from "./recovery/cut.js";
import { isFunctionValue, walk } from "./syntax.js";
import { isDead, useAt } from "./use.js";

export interface Source {
  checker: ts.TypeChecker;
  files: ts.SourceFile[];
  graded: readonly string[];
  /** Those of `graded` that are no functions or classes. To read one is to use it. */
  variables: readonly string[];
  declarations: Map<string, Found>;
  /** Where to start from, for each graded function and script that is there. */
  roots: Map<string, ts.Node>;
  locate(node: ts.Node): Location;
  /** The rest of a graded function that a brace closed too early. */
  leftovers(node: ts.Node): { nodes: ts.Node[]; cuts: Cut[] };
}

export interface Reach {
  mentions: Mention[];
  /** The root and the declarations that it reaches without going through another graded function. None holds another. */
  nodes: ts.Node[];
}

/** What one piece of code refers to directly. */
interface References {
  mentions: Omit<Mention, "through">[];
  /** Declarations of the student's that it uses, each with its graded name if it has one. */
  next: Map<ts.Node, string | undefined>;
}

/** Code that runs only once something refers to it. */
function isDormant(node: ts.Node): boolean {
  const isNamedFunction = ts.isVariableDeclaration(node) && isFunctionValue(node.initializer);
  return isNamedFunction || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
}

function symbolAt({ checker }: Source, node: ts.Identifier): ts.Symbol | undefined {
  const { parent } = node;
  const symbol = ts.isShorthandPropertyAssignment(parent)
    ? checker.getShorthandAssignmentValueSymbol(parent)
    : checker.getSymbolAtLocation(node);
  return symbol && withoutAliases(checker, symbol);
}

function isMember(node: ts.Identifier): boolean {
  return ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
}

function gradedNameAt(source: Source, node: ts.Identifier, symbol: ts.Symbol | undefined): string | undefined {
  for (const [name, found] of source.declarations)
    if ((symbol && found.symbol === symbol) || (found.member && found.member === symbol?.valueDeclaration)) return name;
  // A second copy of a base class, in the file of its subclass, stands for that base.
  const copy = symbol?.valueDeclaration;
  const isBase = ts.isHeritageClause(node.parent.parent) && copy && ts.isClassDeclaration(copy);
  if (isBase && source.files.includes(copy.getSourceFile()) && source.graded.includes(node.text)) return node.text;
  if (!symbol?.declarations && source.variables.includes(node.text) && !isMember(node)) return node.text;
  // A call to a function that is misspelled or not written yet resolves to nothing, or to a first line alone.
  const { parent } = node;
  const isCallee =
    (ts.isCallOrNewExpression(parent) || ts.isExpressionWithTypeArguments(parent)) && parent.expression === node;
  const isWritten = symbol?.declarations?.some(
    (one) => !ts.isFunctionDeclaration(one) || one.body || one.getSourceFile().isDeclarationFile,
  );
  return !isWritten && isCallee ? likelyMeaning(node.text, source.graded) : undefined;
}

/** The top-level statements that put something into a variable: `table.check = check` or `list.push(check)`. */
function fillersOf(variable: ts.Node): ts.Node[] {
  if (!ts.isVariableDeclaration(variable) || !ts.isSourceFile(variable.parent.parent.parent)) return [];
  const name = variable.name.getText();
  return variable.getSourceFile().statements.filter((statement) => {
    return ts.isExpressionStatement(statement) && /^([\w$]+)\s*[.[=]/.exec(statement.getText())?.[1] === name;
  });
}

function referencesOf(source: Source, root: ts.Node): References {
  const references: References = { mentions: [], next: new Map() };
  const note = (node: ts.Identifier, isLive: boolean): void => {
    const { parent } = node;
    const isDeclaredHere = (parent as ts.NamedDeclaration).name === node && !ts.isPropertyAccessExpression(parent);
    if (isDeclaredHere && !ts.isShorthandPropertyAssignment(parent)) return;
    const symbol = symbolAt(source, node);
    const name = gradedNameAt(source, node, symbol);
    const use = name && (!isLive ? "dead" : source.variables.includes(name) ? "used" : useAt(source.checker, node));
    if (name && use) references.mentions.push({ name, use, location: source.locate(node) });
    if (!isLive || use === "not-called") return;
    const declaration = name ? source.declarations.get(name)?.node : symbol?.valueDeclaration;
    if (declaration && source.files.includes(declaration.getSourceFile())) references.next.set(declaration, name);
  };
  const visit = (start: ts.Node, isLive: boolean): void =>
    walk(start, (node) => {
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return false;
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return false;
      if (node !== root && isDormant(node)) return false;
      if (isLive && node !== start && isDead(node)) {
        visit(node, false);
        return false;
      }
      if (ts.isIdentifier(node)) note(node, isLive);
      return true;
    });
  visit(root, true);
  for (const filler of fillersOf(root)) references.next.set(filler, undefined);
  return references;
}

/** Follows resolved symbols outwards from each root, to every mention of another graded function. */
export function reachOfEach(source: Source): Map<string, Reach> {
  const known = new Map<ts.Node, References>();
  const reachFrom = (own: string, root: ts.Node): Reach => {
    const mentions: Mention[] = [];
    const routes = new Map<ts.Node, string[]>([[root, []]]);
    const { nodes, cuts } = ts.isSourceFile(root) ? { nodes: [], cuts: [] } : source.leftovers(root);
    for (const node of nodes) routes.set(node, []);
    for (const { mentions: names, firstLine: line } of cuts) {
      const location = { ...source.locate(root), line };
      for (const name of names) if (name !== own) mentions.push({ name, location, use: "used", through: [] });
    }
    for (const [node, through] of routes) {
      const references = known.get(node) ?? referencesOf(source, node);
      known.set(node, references);
      for (const mention of references.mentions) if (mention.name !== own) mentions.push({ ...mention, through });
      for (const [next, name] of references.next)
        if (!routes.has(next)) routes.set(next, name ? [...through, name] : through);
    }
    const near = [...routes].filter(([, through]) => through.length === 0).map(([node]) => node);
    return { mentions, nodes: near.filter((node) => !ts.findAncestor(node.parent, (outer) => near.includes(outer))) };
  };
  return new Map([...source.roots].map(([name, root]) => [name, reachFrom(name, root)]));
}
