import { ts } from "../../read/compiler.js";
import { walk } from "../../read/syntax.js";
import { METHODS, OPERATORS } from "../../variants/look-alikes.js";
import { after, around, replacing } from "../changes.js";
import type { Candidate, EditKind } from "./edit.js";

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
const MOST_OTHER_NAMES = 4;
const MOST_EXCHANGED = 3;

const swapped = (marked: ts.Node, texts: readonly string[]): Candidate[] =>
  texts.filter((text) => text !== marked.getText()).map((text) => ({ marked, changes: [replacing(marked, text)] }));
const wrapped = (marked: ts.Node, ...pairs: [string, string][]): Candidate[] =>
  pairs.map(([opening, closing]) => ({ marked, changes: around(marked, opening, closing) }));
const operatorOf = (node: ts.Node): string => (ts.isBinaryExpression(node) ? node.operatorToken.getText() : "");
const own = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

function isOfType(node: ts.Node, checker: ts.TypeChecker, flags: ts.TypeFlags): boolean {
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).some((one) => one.flags & flags);
}

/** A value that is read here, as against a name that is declared, written to or called. */
function isRead(node: ts.Node): boolean {
  const { parent } = node;
  const isTarget = ts.isBinaryExpression(parent) && parent.left === node && /^[^=!<>]*=$/.test(operatorOf(parent));
  const isCallee = ts.isCallOrNewExpression(parent) && parent.expression === node;
  const isStepped =
    ts.isPostfixUnaryExpression(parent) ||
    /^(\+\+|--)/.test(ts.isPrefixUnaryExpression(parent) ? parent.getText() : "");
  return (
    (parent as ts.NamedDeclaration).name !== node &&
    !isTarget &&
    !isCallee &&
    !isStepped &&
    !ts.isExpressionStatement(parent)
  );
}

function isPrinting(node: ts.Node): boolean {
  return ts.isCallExpression(node) && /^(console|process)\./.test(node.expression.getText());
}

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  return (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) && parent.condition === node;
}

export const bound: EditKind = {
  id: "wrong-bound",
  title: "A limit is off by one",
  question: "What should happen when both sides are exactly equal? Does this comparison do that?",
  at(node) {
    const other = own(BOUNDS, operatorOf(node));
    if (!other) return [];
    // The same misunderstanding is often twice in one condition.
    const alike: ts.Node[] = [];
    const whole = ts.findAncestor(node, ({ parent }) => ts.isStatement(parent)) as ts.Node;
    walk(
      whole,
      (inner) => operatorOf(inner) !== operatorOf(node) || alike.push((inner as ts.BinaryExpression).operatorToken) > 0,
    );
    const { operatorToken } = node as ts.BinaryExpression;
    const groups = [[operatorToken], ...(alike.length > 1 && alike[0] === operatorToken ? [alike] : [])];
    return groups.map((tokens) => ({ marked: node, changes: tokens.map((token) => replacing(token, other)) }));
  },
};

export const operator: EditKind = {
  id: "wrong-operator",
  title: "A wrong operator",
  question: "Say in words what this should work out, or ask. Is this the sign for that?",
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
    const isPart = /^(&&|\|\|)$/.test(operatorOf(node.parent)) && ts.isExpression(node);
    const isAnswer = ts.isReturnStatement(node.parent) && isOfType(node, checker, ts.TypeFlags.BooleanLike);
    return (isCondition(node) || isPart || isAnswer) && !/^[=!<>]/.test(operatorOf(node))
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
    return isPosition || isLength ? wrapped(node, ["(", " - 1)"], ["(", " + 1)"]) : [];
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

export const order: EditKind = {
  id: "wrong-order",
  title: "Two things are in the wrong order",
  question: "Which should come first here, or be worked out first?",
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
    const isLooser = ts.isBinaryExpression(node.right) && /^[-+]$/.test(operatorOf(node));
    const regrouped = isLooser
      ? [
          {
            marked: node,
            changes: [around(node.left, "(", "")[0], after((node.right as ts.BinaryExpression).left, ")")],
          },
        ]
      : [];
    const isText = ts.isStringLiteral(node.left) || operatorOf(node) === "*";
    return [...(isText ? [] : [exchange(node.left, node.right)]), ...regrouped];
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

export const missingStep: EditKind = {
  id: "missing-step",
  title: "A value is used as it is, where it needs one more step",
  question: "What exactly is this value in this check? What has to be done with it before it is used?",
  at(node, checker) {
    const isValue = ts.isIdentifier(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node);
    if (operatorOf(node) === "/") return wrapped(node, ["Math.floor(", ")"], ["Math.round(", ")"]);
    if (!isValue || !isRead(node)) return [];
    if (!ts.isIdentifier(node) && isOfType(node, checker, ts.TypeFlags.Undefined | ts.TypeFlags.Null))
      return wrapped(node, ["(", " ?? 0)"], ["(", " ?? [])"], ["(", ' ?? "")']);
    if (isOfType(node, checker, ts.TypeFlags.StringLike))
      return ts.findAncestor(node, isPrinting)
        ? []
        : wrapped(node, ["", ".toUpperCase()"], ["", ".toLowerCase()"], ["", ".trim()"], ["Number(", ")"]);
    return ts.isIdentifier(node) &&
      checker.isArrayType(checker.getTypeAtLocation(node)) &&
      !ts.isElementAccessExpression(node.parent)
      ? wrapped(node, ["", ".slice()"])
      : [];
  },
};

export const variable: EditKind = {
  id: "wrong-variable",
  title: "The wrong variable",
  question: "What does this variable hold here? Is that the value that you mean?",
  at(node, checker) {
    if (!ts.isIdentifier(node) || !isRead(node)) return [];
    const typeOf = (at: ts.Type): string => checker.typeToString(checker.getBaseTypeOfLiteralType(at));
    const inside = ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent)) as ts.Node;
    const isScript = !ts.findAncestor(node, ts.isFunctionLike);
    const names = new Set<string>();
    walk(isScript ? node.getSourceFile() : inside, (other) => {
      const isVariable = (ts.isVariableDeclaration(other) || ts.isParameter(other)) && other.end <= node.pos;
      if (
        isVariable &&
        ts.isIdentifier(other.name) &&
        typeOf(checker.getTypeAtLocation(other)) === typeOf(checker.getTypeAtLocation(node))
      )
        names.add(other.name.text);
      return true;
    });
    return names.has(node.text) ? swapped(node, [...names].slice(-MOST_OTHER_NAMES - 1)) : [];
  },
};

export const condition: EditKind = {
  id: "wrong-condition",
  title: "A condition that the task does not have",
  question: "Does the handout ask for this condition? What should happen in this check?",
  at(node) {
    const isPart = /^(&&|\|\|)$/.test(operatorOf(node.parent)) && ts.isExpression(node);
    if (isPart) return swapped(node, [operatorOf(node.parent) === "&&" ? "true" : "false"]);
    return isCondition(node) && !ts.isIterationStatement(node.parent, false) ? swapped(node, ["true", "false"]) : [];
  },
};

/** The numbers that a function has at hand: its variables and parameters, and their fields. */
function numbersAround(node: ts.Node, checker: ts.TypeChecker): string[] {
  const isNumber = (type: ts.Type): boolean => !!(type.flags & ts.TypeFlags.NumberLike);
  const found: string[] = [];
  walk(ts.findAncestor(node, ts.isFunctionLike) ?? node.getSourceFile(), (other) => {
    if (
      !(ts.isVariableDeclaration(other) || ts.isParameter(other)) ||
      other.end > node.pos ||
      !ts.isIdentifier(other.name)
    )
      return true;
    const type = checker.getTypeAtLocation(other);
    const fields = isNumber(type)
      ? []
      : type.getProperties().filter((field) => isNumber(checker.getTypeOfSymbol(field)));
    found.push(
      ...(isNumber(type) ? [""] : fields.map(({ name }) => `.${name}`)).map((rest) => other.name.getText() + rest),
    );
    return true;
  });
  return found.slice(-MOST_OTHER_NAMES);
}

export const missingTerm: EditKind = {
  id: "missing-term",
  title: "Something is left out of a calculation",
  question: "Work this out by hand for this check. Which number is missing from it?",
  at(node, checker) {
    const { parent } = node;
    const isStored =
      ts.isCallExpression(parent) && parent.arguments[1] === node && /\.set$/.test(parent.expression.getText());
    const isAssigned = ts.isBinaryExpression(parent) && parent.right === node && /^[-+]?=$/.test(operatorOf(parent));
    const isResult = ts.isReturnStatement(parent) || (ts.isVariableDeclaration(parent) && parent.initializer === node);
    const isCompared = /^[<>]=?$/.test(operatorOf(parent)) && ts.isIfStatement(parent.parent);
    if (!(isStored || isAssigned || isResult || isCompared) || !ts.isExpression(node) || ts.isNumericLiteral(node))
      return [];
    if (!isOfType(node, checker, ts.TypeFlags.NumberLike)) return [];
    const old = isStored
      ? [`(${parent.expression.getText().replace(/set$/, "get")}(${parent.arguments[0].getText()}) ?? 0)`]
      : [];
    const terms = [...old, ...numbersAround(node, checker)];
    return wrapped(
      node,
      ...terms.flatMap((term) => ["+", "*", "-"].map((sign): [string, string] => ["(", `) ${sign} ${term}`])),
    );
  },
};
