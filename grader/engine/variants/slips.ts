import { Node, SyntaxKind } from "ts-morph";
import { METHODS, OPERATORS } from "./look-alikes.js";
import { plainText } from "./variant.js";

/** What a student might have written in a node's place. */
type Slips = (node: Node) => string[];

/** Calls that are easily forgotten, since what they are called on has the same type as what they give. */
const FORGETTABLE = /^(trim|toUpperCase|toLowerCase|filter|sort|toSorted|reverse|toReversed|slice|fill)$/;

const operators: Slips = (node) => {
  if (Node.isPrefixUnaryExpression(node) || Node.isPostfixUnaryExpression(node)) {
    const operand = plainText(node.getOperand());
    const isStep = /^(\+\+|--)$/.test(plainText(node).replace(operand, "").trim());
    if (!isStep) return [operand];
    const other = node.getOperatorToken() === SyntaxKind.PlusPlusToken ? "--" : "++";
    return [Node.isPrefixUnaryExpression(node) ? other + operand : operand + other];
  }
  if (!Node.isBinaryExpression(node)) return [];
  const [left, operator, right] = [node.getLeft(), node.getOperatorToken(), node.getRight()].map(plainText);
  const joinsText = operator.startsWith("+") && node.getType().isString();
  const others = (OPERATORS[operator] ?? []).filter((other) => !joinsText || other === "=");
  const halves = /^(&&|\|\|)$/.test(operator) ? [left, right] : operator === "??" ? [left] : [];
  return [...others.map((other) => `${left} ${other} ${right}`), ...halves];
};

const methods: Slips = (node) => {
  const callee = Node.isCallExpression(node) && node.getExpression();
  if (!callee || !Node.isPropertyAccessExpression(callee)) return [];
  if (!callee.getSymbol()?.getDeclarations()[0]?.getSourceFile().isDeclarationFile()) return [];
  const [text, name] = [plainText(node), callee.getNameNode()];
  const [before, after] = [
    text.slice(0, name.getStart() - node.getStart()),
    text.slice(name.getEnd() - node.getStart()),
  ];
  const others = (METHODS.get(name.getText()) ?? []).map((other) => before + other + after);
  return FORGETTABLE.test(name.getText()) ? [...others, plainText(callee.getExpression())] : others;
};

function shifted(character: string, by: number): string {
  return String.fromCharCode(character.charCodeAt(0) + by);
}

/** Each end of each range, such as `a-z`, moved inwards. */
function narrowerRanges(pattern: string): string[] {
  return [...pattern.matchAll(/(?<=\[[^\]]*)(?<!\\)(\w)-(\w)/g)].flatMap(({ 1: from, 2: to, index }) =>
    [`${shifted(from, 1)}-${to}`, `${from}-${shifted(to, -1)}`].map(
      (range) => pattern.slice(0, index) + range + pattern.slice(index + 3),
    ),
  );
}

const constants: Slips = (node) => {
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node)) return [`${!node.getLiteralValue()}`];
  if (Node.isRegularExpressionLiteral(node)) return narrowerRanges(node.getText());
  if (Node.isNumericLiteral(node)) {
    const values = [1, -1].map((step) => Number((node.getLiteralValue() + step).toPrecision(15)));
    const parent = node.getParentOrThrow();
    const needsBrackets = Node.isPrefixUnaryExpression(parent) || Node.isBinaryExpression(parent);
    return values.map((value) => (value < 0 && needsBrackets ? `(${value})` : `${value}`));
  }
  if (!Node.isStringLiteral(node) && !Node.isNoSubstitutionTemplateLiteral(node)) return [];
  const text = node.getLiteralText();
  const isBound =
    text.length === 1 &&
    /^[<>]=?$/.test(node.getParentIfKind(SyntaxKind.BinaryExpression)?.getOperatorToken().getText() ?? "");
  return (isBound ? [shifted(text, 1), shifted(text, -1)] : [text === "" ? "?" : ""]).map((other) =>
    JSON.stringify(other),
  );
};

const conditions: Slips = (node) => {
  const parent = node.getParent();
  if (Node.isIfStatement(parent)) return parent.getExpression() === node ? ["true", "false"] : [];
  if (Node.isConditionalExpression(parent)) return parent.getCondition() === node ? ["true", "false"] : [];
  if (Node.isForStatement(parent)) return parent.getCondition() === node ? ["false"] : [];
  const isLoop = Node.isWhileStatement(parent) || Node.isDoStatement(parent);
  return isLoop && parent.getExpression() === node ? ["true", "false"] : [];
};

const DROPPABLE = new Set([
  SyntaxKind.ExpressionStatement,
  SyntaxKind.ReturnStatement,
  SyntaxKind.ThrowStatement,
  SyntaxKind.BreakStatement,
  SyntaxKind.ContinueStatement,
]);

/** An empty statement is left, since the dropped one may be the whole body of an `if`. */
export const DROPPED = ";";

const droppedStatements: Slips = (node) => (DROPPABLE.has(node.getKind()) ? [DROPPED] : []);

const SLIPS: Record<string, Slips> = {
  "a condition that always goes one way": conditions,
  "a wrong operator or comparison": operators,
  "a wrong or forgotten method": methods,
  "a wrong number or other fixed value": constants,
  "a step left out": droppedStatements,
};

export function slipsAt(node: Node): { text: string; slip: string }[] {
  return Object.entries(SLIPS).flatMap(([slip, textsAt]) => textsAt(node).map((text) => ({ text, slip })));
}
