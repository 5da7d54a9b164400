import { replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { callsMethod, hasSign, isWholeCondition, type MethodCall, signOf } from "../../read/shapes.js";
import { allIn, isLoop } from "../../read/syntax.js";
import {
  type Candidate,
  type EditKind,
  isOfType,
  isPartOfCondition,
  isPrinting,
  operatorOf,
  plainText,
  swapped,
} from "../edit.js";
import { lookAlikes } from "./look-alikes.js";

const BOUNDS: Record<string, string | undefined> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
/** Comparisons that are easily meant, beside the look-alikes. */
const RANGES_FOR: Record<string, string[] | undefined> = {
  "===": ["<=", ">="],
  "!==": ["<", ">"],
  "<": [">"],
  ">": ["<"],
  "<=": [">="],
  ">=": ["<="],
};
/** Calls that are easily forgotten, since what they are called on has the same type as what they give. */
const FORGETTABLE = /^(trim|toUpperCase|toLowerCase|filter|sort|toSorted|reverse|toReversed|slice|fill)$/;
const MOST_EXCHANGED = 3;

export const bound: EditKind = {
  id: "wrong-bound",
  title: "A limit is off by one",
  question: "What should happen when both sides are exactly equal? Does this comparison do that?",
  at(node) {
    const other = BOUNDS[operatorOf(node)];
    if (!other) return [];
    // The same misunderstanding is often twice in one condition.
    const whole = ts.findAncestor(node, ({ parent }) => ts.isStatement(parent)) as ts.Node;
    const alike = allIn(whole, hasSign(operatorOf(node))).map((one) => one.operatorToken);
    const { operatorToken } = node as ts.BinaryExpression;
    const groups = [[operatorToken], ...(alike.length > 1 && alike[0] === operatorToken ? [alike] : [])];
    return groups.map((tokens) => ({ marked: node, changes: tokens.map((token) => replacing(token, other)) }));
  },
};

/** The expression with another operator, or without one. */
function withWrongOperator(node: ts.Node, checker: ts.TypeChecker): string[] {
  const sign = signOf(node);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operand = plainText(node.operand);
    if (sign !== "++" && sign !== "--") return [operand];
    const other = sign === "++" ? "--" : "++";
    return [ts.isPrefixUnaryExpression(node) ? other + operand : operand + other];
  }
  if (!ts.isBinaryExpression(node)) return [];
  const [left, right] = [node.left, node.right].map(plainText);
  const joinsText = sign.startsWith("+") && checker.getTypeAtLocation(node).flags & ts.TypeFlags.String;
  const others = lookAlikes(sign, "planting").filter((other) => !joinsText || other === "=");
  const halves = sign === "&&" || sign === "||" ? [left, right] : sign === "??" ? [left] : [];
  return [...others.map((other) => `${left} ${other} ${right}`), ...halves];
}

/** Other operators might happen to pass the checks too, but nobody would have meant them. */
function likelyMeant(node: ts.BinaryExpression, checker: ts.TypeChecker): string[] {
  const sign = operatorOf(node).replace(/^[=!]=$/, "$&=");
  if (sign.startsWith("+") && isOfType(node, checker, ts.TypeFlags.StringLike)) return sign === "+=" ? ["="] : [];
  // A count can step past the value that is tested for. An item of a list is mostly a mark, which cannot.
  const isCount = !ts.isElementAccessExpression(node.left) && isOfType(node.left, checker, ts.TypeFlags.NumberLike);
  const ranges = isCount ? (RANGES_FOR[sign] ?? []) : [];
  return [...lookAlikes(sign, "repair"), ...ranges].filter((other) => other !== BOUNDS[sign]);
}

export const operator: EditKind = {
  id: "wrong-operator",
  title: "A wrong operator",
  question: "Say in words what should happen here. Does this operator do that?",
  mutation: "a wrong operator or comparison",
  at(node, checker, purpose) {
    if (purpose === "planting") return swapped(node, withWrongOperator(node, checker));
    if (ts.isPostfixUnaryExpression(node))
      return swapped(node, [`${node.operand.getText()}++`, `${node.operand.getText()}--`]);
    if (!ts.isBinaryExpression(node)) return [];
    return swapped(node.operatorToken, likelyMeant(node, checker)).map((one) => ({ ...one, marked: node }));
  },
};

/** The call of a built-in method, with another method or without one. */
function withWrongMethod(call: MethodCall, checker: ts.TypeChecker): string[] {
  const { name, expression: receiver } = call.expression;
  if (!checker.getSymbolAtLocation(name)?.declarations?.[0]?.getSourceFile().isDeclarationFile) return [];
  const [text, start] = [plainText(call), call.getStart()];
  const calling = (other: string): string =>
    text.slice(0, name.getStart() - start) + other + text.slice(name.end - start);
  const others = lookAlikes(name.text, "planting").map(calling);
  return FORGETTABLE.test(name.text) ? [...others, plainText(receiver)] : others;
}

export const method: EditKind = {
  id: "wrong-method",
  title: "A wrong method",
  question: "What exactly does this method do? Is there a similar one that fits better?",
  mutation: "a wrong or forgotten method",
  at(node, checker, purpose) {
    if (purpose === "planting") return callsMethod()(node) ? swapped(node, withWrongMethod(node, checker)) : [];
    if (!ts.isCallExpression(node)) return [];
    const name = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
    return swapped(name, lookAlikes(name.getText(), purpose));
  },
};

export const errorClass: EditKind = {
  id: "wrong-error-class",
  title: "An error of the wrong class",
  question: "Errors are told apart by their class. Which class does the handout ask for here?",
  at(node, checker) {
    if (!ts.isNewExpression(node) || !ts.isThrowStatement(node.parent)) return [];
    const makesErrors = (symbol: ts.Symbol): boolean =>
      checker
        .getTypeOfSymbol(checker.getExportSymbolOfSymbol(symbol))
        .getConstructSignatures()
        .some((one) => one.getReturnType().getProperty("stack"));
    const classes = checker.getSymbolsInScope(
      node,
      ts.SymbolFlags.Class | ts.SymbolFlags.Alias | ts.SymbolFlags.ExportValue,
    );
    return swapped(node.expression, [
      ...classes.filter(makesErrors).map(({ name }) => name),
      "RangeError",
      "TypeError",
    ]);
  },
};

export const order: EditKind = {
  id: "wrong-order",
  title: "Two things are in the wrong order",
  question: "Which should come first here?",
  at(node) {
    const exchange = (a: ts.Node, b: ts.Node): Candidate => ({
      marked: node,
      changes: [replacing(a, b.getText()), replacing(b, a.getText())],
    });
    if (ts.isCallOrNewExpression(node) && !isPrinting(node)) {
      const given = (node.arguments ?? []).slice(0, MOST_EXCHANGED);
      return given.flatMap((first, at) => given.slice(at + 1).map((second) => exchange(first, second)));
    }
    if (ts.isConditionalExpression(node)) return [exchange(node.whenTrue, node.whenFalse)];
    if (!ts.isBinaryExpression(node) || !/^[-+/%*]$/.test(operatorOf(node))) return [];
    const isText = ts.isStringLiteral(node.left) || operatorOf(node) === "*";
    return isText ? [] : [exchange(node.left, node.right)];
  },
};

export const condition: EditKind = {
  id: "wrong-condition",
  title: "A condition that the task does not have",
  question: "Does the handout ask for this condition? What should happen in this check?",
  mutation: "a condition that always goes one way",
  at(node, _, purpose) {
    if (purpose === "repair" && isPartOfCondition(node))
      return swapped(node, [operatorOf(node.parent) === "&&" ? "true" : "false"]);
    if (!isWholeCondition(node) || (purpose === "repair" && isLoop(node.parent))) return [];
    return swapped(node, ts.isForStatement(node.parent) ? ["false"] : ["true", "false"]);
  },
};
