import { posix } from "node:path";
import { type Edit, splice } from "../../../model/change.js";
import { endingOf } from "../../../model/language.js";
import { chainOf, isReference, Source, stringIn, ts } from "./source.js";

/** Tests may work out where the student's file is, or read its text. Here both become what the rules of `convert/` know. */

/** Stands for the text of the student's file, until its name in the course is filled in. */
export const STUDENTS_TEXT = "sourceText()";

const FALLBACKS = [ts.SyntaxKind.BarBarToken, ts.SyntaxKind.QuestionQuestionToken];

/** The path that an expression gives, from the file's folder, if no variable is set in the environment. */
function pathIn(node: ts.Node | undefined, source: Source): string | undefined {
  const joined = (pieces: (ts.Node | string)[], between: string = ""): string | undefined => {
    const texts = pieces.map((one) => (typeof one === "string" ? one : pathIn(one, source)));
    return texts.includes(undefined) ? undefined : texts.join(between);
  };
  if (!node || ts.isStringLiteralLike(node)) return node?.text;
  if (/^(__dirname|import\.meta\.dirname)$/.test(node.getText())) return ".";
  if (ts.isTemplateExpression(node))
    return joined([node.head.text, ...node.templateSpans.flatMap((one) => [one.expression, one.literal.text])]);
  if (ts.isConditionalExpression(node) && node.condition.getText().startsWith("process.env."))
    return pathIn(node.whenFalse, source);
  if (ts.isBinaryExpression(node) && FALLBACKS.includes(node.operatorToken.kind)) return pathIn(node.right, source);
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
    return joined([node.left, node.right]);
  if (ts.isNewExpression(node) && node.expression.getText() === "URL") return pathIn(node.arguments?.[0], source);
  if (ts.isCallExpression(node) && /^(path\.)?(join|resolve)$/.test(node.expression.getText()))
    return joined([...node.arguments], "/")?.replace(/.+/, (path) => `./${posix.normalize(path)}`);
  const declaration = isReference(node) ? source.declarationOf(node) : undefined;
  const isEarlier = declaration && ts.isVariableDeclaration(declaration) && declaration.end <= node.pos;
  return isEarlier ? pathIn(declaration.initializer, source) : undefined;
}

/** `readFileSync` of a file of code, with or without a `.toString()`. */
function readsCode(node: ts.Node | undefined, source: Source): boolean {
  if (!node || !ts.isCallExpression(node)) return false;
  if (chainOf(node).links.at(-1)?.name === "toString")
    return readsCode((node.expression as ts.PropertyAccessExpression).expression, source);
  return /\breadFileSync$/.test(node.expression.getText()) && !!endingOf(pathIn(node.arguments[0], source) ?? "");
}

export function withPlainPaths(source: Source): Source {
  // The text can be had only within a test, so each use of such a variable asks for it.
  const holdsText = (node: ts.Node | undefined): boolean =>
    !!node && ts.isVariableDeclaration(node) && readsCode(node.initializer, source);
  const newTextOf = (node: ts.Node): string | undefined => {
    if (ts.isVariableStatement(node) && node.declarationList.declarations.every(holdsText)) return "";
    if (readsCode(node, source) || (isReference(node) && holdsText(source.declarationOf(node)))) return STUDENTS_TEXT;
    const { parent } = node;
    const isLoaded =
      parent &&
      ts.isCallExpression(parent) &&
      /^(require|import)$/.test(parent.expression.getText()) &&
      parent.arguments[0] === node;
    const path = isLoaded && stringIn(node) === undefined && pathIn(node, source);
    return path ? JSON.stringify(path) : undefined;
  };
  const edits: Edit[] = [];
  for (const node of source.nodes) {
    const text = node.pos < (edits.at(-1)?.end ?? 0) ? undefined : newTextOf(node);
    // Every line keeps its number.
    if (text !== undefined)
      edits.push({ start: node.getStart(), end: node.end, text: text + node.getText().replace(/./g, "") });
  }
  return edits.length > 0 ? new Source(source.path, splice(source.text, edits)) : source;
}
