import { replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { hasSign, isWholeCondition } from "../../read/shapes.js";
import { allIn, isLoop } from "../../read/syntax.js";
import { METHODS, OPERATORS } from "../../variants/look-alikes.js";
import { type Candidate, type EditKind, isOfType, isPrinting, isRead, operatorOf, swapped, wrapped } from "./edit.js";

const BOUNDS: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const COMPARISONS = ["===", "!==", "<", "<=", ">", ">="];
const MORE_OPERATORS: Record<string, string[]> = {
  "=": ["+="],
  "+": ["*"],
  "*": ["+", "**"],
  "/": ["%"],
  "^": ["**"],
  "&": ["&&"],
  "|": ["||"],
};
const MORE_METHODS: Record<string, string[]> = {
  push: ["unshift"],
  unshift: ["push"],
  pop: ["shift"],
  shift: ["pop"],
  replace: ["replaceAll"],
  indexOf: ["lastIndexOf"],
  lastIndexOf: ["indexOf"],
  splice: ["slice"],
  substr: ["substring"],
  find: ["filter"],
  filter: ["find"],
  sort: ["toSorted"],
  reverse: ["toReversed"],
  padStart: ["padEnd"],
  padEnd: ["padStart"],
  trunc: ["round"],
  keys: ["values"],
  values: ["keys"],
  appendFileSync: ["writeFileSync"],
  writeFileSync: ["appendFileSync"],
};
const MOST_EXCHANGED = 3;

function isPartOfCondition(node: ts.Node): boolean {
  return hasSign("&&", "||")(node.parent) && ts.isExpression(node);
}

const own = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

export const bound: EditKind = {
  id: "wrong-bound",
  title: "A limit is off by one",
  question: "What should happen when both sides are exactly equal? Does this comparison do that?",
  at(node) {
    const other = own(BOUNDS, operatorOf(node));
    if (!other) return [];
    // The same misunderstanding is often twice in one condition.
    const whole = ts.findAncestor(node, ({ parent }) => ts.isStatement(parent)) as ts.Node;
    const alike = allIn(whole, hasSign(operatorOf(node))).map((one) => one.operatorToken);
    const { operatorToken } = node as ts.BinaryExpression;
    const groups = [[operatorToken], ...(alike.length > 1 && alike[0] === operatorToken ? [alike] : [])];
    return groups.map((tokens) => ({ marked: node, changes: tokens.map((token) => replacing(token, other)) }));
  },
};

export const operator: EditKind = {
  id: "wrong-operator",
  title: "A wrong operator",
  question: "Say in words what should happen here. Does this operator do that?",
  at(node) {
    if (ts.isPostfixUnaryExpression(node))
      return swapped(
        node,
        ["++", "--"].map((step) => node.operand.getText() + step),
      );
    if (!ts.isBinaryExpression(node)) return [];
    const sign = operatorOf(node).replace(/^[=!]=$/, "$&=");
    const others = COMPARISONS.includes(sign)
      ? COMPARISONS
      : [...(own(OPERATORS, sign) ?? []), ...(own(MORE_OPERATORS, sign) ?? [])];
    const tried = [sign, own(BOUNDS, sign)];
    return swapped(
      node.operatorToken,
      others.filter((other) => !tried.includes(other)),
    ).map((one) => ({ ...one, marked: node }));
  },
};

export const negation: EditKind = {
  id: "wrong-way-round",
  title: "A condition or a true or false is the wrong way round",
  question: "In which case is this true, and in which case should it be?",
  at(node, checker) {
    if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword)
      return swapped(node, ["true", "false"]);
    if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
      return wrapped(node, ["!", ""]);
    const isAnswer = ts.isReturnStatement(node.parent) && isOfType(node, checker, ts.TypeFlags.BooleanLike);
    return (isWholeCondition(node) || isPartOfCondition(node) || isAnswer) && !/^[=!<>]/.test(operatorOf(node))
      ? wrapped(node, ["!(", ")"])
      : [];
  },
};

export const number: EditKind = {
  id: "wrong-number",
  title: "A number is off",
  question: "Try the smallest case by hand. Is this number right for it? Positions count from 0.",
  at(node) {
    if (ts.isNumericLiteral(node)) {
      const value = Number(node.text);
      const others = [value - 1, value + 1, 0, ...(value >= 10 ? [value * 10, value / 10] : [])];
      return swapped(
        node,
        [...new Set(others)].map((other) => (other < 0 ? `(${other})` : `${other}`)),
      );
    }
    const isPosition = ts.isElementAccessExpression(node.parent) && node.parent.argumentExpression === node;
    const isLength = ts.isPropertyAccessExpression(node) && node.name.text === "length" && isRead(node);
    const scaled: [string, string][] = isPosition ? [["2 * (", ")"]] : [];
    return isPosition || isLength ? wrapped(node, ["(", " - 1)"], ["(", " + 1)"], ...scaled) : [];
  },
};

export const method: EditKind = {
  id: "wrong-method",
  title: "A wrong method",
  question: "What exactly does this method do? Is there a similar one that fits better?",
  at(node) {
    if (!ts.isCallExpression(node)) return [];
    const name = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
    return swapped(name, [...(METHODS.get(name.getText()) ?? []), ...(own(MORE_METHODS, name.getText()) ?? [])]);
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

export const text: EditKind = {
  id: "wrong-text",
  title: "A wrong character or space",
  question: "Compare this with the handout, character by character. Should there be more here, or less?",
  at(node) {
    if (ts.isRegularExpressionLiteral(node)) {
      const [, pattern, flags] = /^\/(.*)\/(\w*)$/s.exec(node.text) ?? [];
      const withFlag = ["g", "i"].map(
        (flag) => `/${pattern}/${flags.includes(flag) ? flags.replace(flag, "") : flags + flag}`,
      );
      return swapped(node, [
        ...withFlag,
        `/^${pattern}$/${flags}`,
        `/${pattern}+/${flags}`,
        `/${pattern.replace("A-z", "A-Za-z")}/${flags}`,
      ]);
    }
    if (!ts.isStringLiteral(node) || node.text.length > 2) return [];
    const others = ["", " ", "\n", `${node.text} `, node.text.toUpperCase(), node.text.toLowerCase(), "-", "_"];
    const spaced = swapped(
      node,
      [...new Set(others)].filter((other) => other !== node.text).map((other) => JSON.stringify(other)),
    );
    const { parent } = node;
    const isPushedTogether =
      operatorOf(parent) === "+" &&
      ts.isCallExpression(parent.parent) &&
      /\.push$/.test(parent.parent.expression.getText());
    return isPushedTogether ? [...swapped((parent as ts.BinaryExpression).operatorToken, [","]), ...spaced] : spaced;
  },
};

export const condition: EditKind = {
  id: "wrong-condition",
  title: "A condition that the task does not have",
  question: "Does the handout ask for this condition? What should happen in this check?",
  at(node) {
    if (isPartOfCondition(node)) return swapped(node, [operatorOf(node.parent) === "&&" ? "true" : "false"]);
    return isWholeCondition(node) && !isLoop(node.parent) ? swapped(node, ["true", "false"]) : [];
  },
};
