import { isJavaScript } from "../../model/language.js";
import { ts } from "./compiler.js";

/** Small questions to put to a syntax tree. */

/** JavaScript is parsed as TypeScript too, which has no JSX to mistake a stray `<` for. */
export function parse(text: string, path = "source.ts"): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile(path, text, options, true, ts.ScriptKind.TS);
}

export interface ParseError {
  position: number;
  message: string;
}

/** Numbers and escapes with a leading zero, as in `new Date(2020, 01, 09)`. */
const ERRORS_OF_STRICT_MODE = [1121, 1487, 1488, 1489];

/** Node runs JavaScript as CommonJS, outside strict mode, unless something shows it to be a module. */
export function isSloppy(file: ts.SourceFile): boolean {
  const isModuleSyntax = (one: ts.Statement): boolean =>
    isExported(one) || ts.isImportDeclaration(one) || ts.isExportDeclaration(one) || ts.isExportAssignment(one);
  return isJavaScript(file.fileName) && !file.fileName.endsWith(".mjs") && !file.statements.some(isModuleSyntax);
}

export function firstParseError(file: ts.SourceFile): ParseError | undefined {
  // The public way to these needs a whole program.
  const { parseDiagnostics } = file as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] };
  const [error] = parseDiagnostics
    .filter(({ code }) => !(ERRORS_OF_STRICT_MODE.includes(code) && isSloppy(file)))
    .sort((a, b) => a.start - b.start);
  return error && { position: error.start, message: ts.flattenDiagnosticMessageText(error.messageText, " ") };
}

export function lineAt(file: ts.SourceFile, position: number): number {
  return file.getLineAndCharacterOfPosition(position).line + 1;
}

export function lineOf(node: ts.Node): number {
  return lineAt(node.getSourceFile(), node.getStart());
}

/** Visits `node` and all below it, but nothing below a node for which `visit` returns false. */
export function walk(node: ts.Node, visit: (node: ts.Node) => boolean | undefined): void {
  if (visit(node) !== false) ts.forEachChild(node, (child) => walk(child, visit));
}

export function allIn<Kind extends ts.Node>(root: ts.Node, isKind: (node: ts.Node) => node is Kind): Kind[] {
  const found: Kind[] = [];
  walk(root, (node) => void (isKind(node) && found.push(node)));
  return found;
}

export function isLoop(node: ts.Node): node is ts.IterationStatement {
  return ts.isIterationStatement(node, false);
}

export function isJump(node: ts.Node): boolean {
  return ts.isReturnStatement(node) || ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node);
}

export function withLabels(statement: ts.Node): ts.Node {
  return ts.isLabeledStatement(statement.parent) ? withLabels(statement.parent) : statement;
}

export function topLevelOf(node: ts.Node): ts.Statement | undefined {
  return ts.findAncestor(node, ({ parent }) => !!parent && ts.isSourceFile(parent)) as ts.Statement | undefined;
}

export function isExported(node: ts.Node): boolean {
  return ts.canHaveModifiers(node) && !!node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
}

export function awaitsAtTopLevel(file: ts.SourceFile): boolean {
  const awaits = (node: ts.Node): boolean =>
    ts.isAwaitExpression(node) ||
    (ts.isForOfStatement(node) && !!node.awaitModifier) ||
    (!ts.isFunctionLike(node) && !!ts.forEachChild(node, awaits));
  return file.text.includes("await") && awaits(file);
}

/** An import that names something, as against `import "./file.js"`, which only runs the file. */
export function importsNames(node: ts.Node): node is ts.ImportDeclaration {
  return ts.isImportDeclaration(node) && node.importClause !== undefined;
}

export function withoutWrappers(node: ts.Expression): ts.Expression {
  return isWrapper(node) ? withoutWrappers(node.expression) : node;
}

/** Brackets and type assertions, which change no value. */
export function isWrapper(node: ts.Node): node is ts.ParenthesizedExpression {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAsExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node)
  );
}

export function isFunctionValue(node: ts.Expression | undefined): boolean {
  const value = node && withoutWrappers(node);
  return !!value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value) || ts.isClassExpression(value));
}

export function boundNames(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundNames(element.name) : []));
}

/** The values that a top-level statement declares. */
export function declaredNames(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => boundNames(name));
  const isNamed =
    ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement) || ts.isEnumDeclaration(statement);
  return isNamed && statement.name ? [statement.name.text] : [];
}

export function declaresFunction(statement: ts.Statement): boolean {
  if (!ts.isVariableStatement(statement))
    return ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement);
  return statement.declarationList.declarations.every(({ initializer }) => isFunctionValue(initializer));
}
