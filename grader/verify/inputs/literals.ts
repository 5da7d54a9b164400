import type { Code, Span } from "../../engine/read/code.js";
import { ts } from "../../engine/read/compiler.js";
import { walk } from "../../engine/read/syntax.js";
import type { Literals } from "./examples.js";

function textsIn(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return [node.text];
  // The letters of a pattern, which include the ends of its ranges.
  if (ts.isRegularExpressionLiteral(node)) return node.text.replace(/\\.|\/\w*$/g, "").match(/\w+/g) ?? [];
  return ts.isPropertyAssignment(node) && ts.isIdentifier(node.name) ? [node.name.text] : [];
}

function isGivenBack(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isSourceFile(node) || ts.findAncestor(node, ts.isThrowStatement)) return true;
  const isPiece = [ts.isConditionalExpression, ts.isTemplateExpression, ts.isTemplateSpan].some((is) => is(parent));
  return isPiece || ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
}

export function literalsIn({ files }: Code, spans: readonly Span[]): Literals {
  const nodes: ts.Node[] = [];
  for (const { name, tree } of files)
    walk(tree, (node) => {
      if (spans.some(({ file, start, end }) => file === name && start <= node.getStart() && node.end <= end))
        nodes.push(node);
      return !ts.isImportDeclaration(node);
    });
  return {
    numbers: nodes.filter(ts.isNumericLiteral).map(({ text }) => Number(text)),
    texts: nodes.flatMap(textsIn),
    words: nodes.filter((node) => !isGivenBack(node)).flatMap(textsIn),
    tidiesTexts: nodes.some((node) => ts.isIdentifier(node) && /^(trim|to(Lower|Upper)Case)$/.test(node.text)),
    mindsNegatives: nodes.some(
      (node) => ts.isExpression(node) && /^[\w$.[\]]+ *<=? *0$|^Math\.(abs|sign)$/.test(node.getText()),
    ),
  };
}
