import { ts } from "../../read/compiler.js";
import { isCalled } from "../../read/shapes.js";
import { isJump, isLoop, walk } from "../../read/syntax.js";

/** Several repairs may all parse. The one that the student meant leaves the code least odd. */

const CODE_IN_A_STRING = /\s\+\s|^\s*\+.|.\+\s*$|.;\s*$|^[^(]+\)$|\$\{|===|&&|\|\||^,.*\w|;\s*\n/;

/** How many lines are not indented as the braces say. `code` has no comments or strings, and need not parse. */
export function misindented(code: string): number {
  const open: { outer: number; inner?: number }[] = [{ outer: -1 }];
  let [count, startsStatement, statementIndent] = [0, true, 0];
  for (const line of code.split("\n").filter((one) => one.trim())) {
    const indent = line.search(/\S/);
    const block = open[open.length - 1];
    if (line[indent] === "}") count += Number(indent !== block.outer);
    else if (startsStatement && line[indent] !== "{") {
      count += Number(block.inner === undefined ? indent <= block.outer : indent !== block.inner);
      block.inner ??= indent;
    }
    if (startsStatement || !/^\s*(&&|\|\|)|^[^(]*\)/.test(line)) statementIndent = indent;
    for (const [brace] of line.matchAll(/[{}]/g)) {
      if (brace === "{") open.push({ outer: statementIndent });
      else if (open.length > 1) open.pop();
    }
    startsStatement = /[;{}]\s*$/.test(line);
  }
  return count;
}

function isOdd(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isStringLiteralLike(node)) return CODE_IN_A_STRING.test(node.text);
  if (ts.isBlock(node)) {
    const { statements } = node;
    const neverRepeats = isLoop(parent) && statements.slice(-1).some(isJump);
    const standsAlone = ts.isBlock(parent) || ts.isSourceFile(parent);
    return statements.length === 0 || standsAlone || neverRepeats || statements.slice(0, -1).some(isJump);
  }
  if (ts.isFunctionDeclaration(node) && ts.isBlock(parent)) return true;
  if (ts.isExpressionStatement(node)) return !/[(=]|\+\+|--/.test(node.getText());
  if (ts.isBinaryExpression(node)) return node.operatorToken.kind === ts.SyntaxKind.CommaToken;
  if (ts.isCallExpression(node)) return ts.isLiteralExpression(node.expression) || ts.isCallExpression(node.expression);
  if (ts.isParenthesizedExpression(node)) return !ts.isBinaryExpression(node.expression) || !ts.isExpression(parent);
  if (ts.isPropertyDeclaration(node)) return !node.type && !node.initializer;
  return ts.isLabeledStatement(node) || ts.isTaggedTemplateExpression(node) || ts.isOmittedExpression(node);
}

/** How many things in code that parses are unlikely to be meant, a name that is used where it is not known among them. */
export function oddities(file: ts.SourceFile, names: ReadonlySet<string>): number {
  const scopes = new Map<string, ts.Node[]>();
  const used: ts.Identifier[] = [];
  const plainValues = new Set<string>();
  let count = 0;
  walk(file, (node) => {
    count += Number(node !== file && isOdd(node));
    if (!ts.isIdentifier(node)) return true;
    const { parent, text } = node;
    if ((parent as ts.NamedDeclaration).name !== node) used.push(node);
    else if (ts.isBindingElement(parent)) scopes.set(text, [file]);
    else if (ts.isVariableDeclaration(parent) || ts.isParameter(parent)) {
      const scope = ts.findAncestor(parent.parent, (one) => !/^Variable|^FirstStatement/.test(ts.SyntaxKind[one.kind]));
      if (!/=>|function/i.test(parent.getText())) plainValues.add(text);
      scopes.set(text, [...(scopes.get(text) ?? []), scope ?? file]);
    }
    return false;
  });
  const isKnown = ({ text, pos }: ts.Identifier): boolean =>
    scopes.get(text)?.some((scope) => scope.pos <= pos && pos < scope.end) ??
    (names.has(text) || /^[A-Z]|^console$/.test(text));
  const called = used.filter(isCalled);
  count += called.filter(({ text }) => plainValues.has(text)).length;
  return count + new Set(used.filter((name) => !isKnown(name)).map(({ text }) => text)).size;
}
