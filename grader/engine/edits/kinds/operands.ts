import { ts } from "../../read/compiler.js";
import { callsMethod, signOf } from "../../read/shapes.js";
import { allIn, topLevelOf } from "../../read/syntax.js";
import { type EditKind, isOfType, isPrinting, isRead, operatorOf, swapped, wrapped } from "../edit.js";

/** Edits that bring in a value or a step which the line does not have. */

const MOST_OTHER_NAMES = 4;

export const missingStep: EditKind = {
  id: "missing-step",
  title: "A value is used as it is, where it needs one more step",
  question: "What exactly is this value in this check? What has to be done with it before it is used?",
  at(node, checker) {
    const isValue = ts.isIdentifier(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node);
    if (operatorOf(node) === "/") return wrapped(node, ["Math.floor(", ")"], ["Math.round(", ")"]);
    if (!isValue || !isRead(node)) return [];
    if (callsMethod("split")(node)) return wrapped(node, ["", ".filter(Boolean)"]);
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

type Variable = ts.VariableDeclaration | ts.ParameterDeclaration;

function variablesBefore(node: ts.Node, scope: ts.Node): Variable[] {
  const all = allIn(scope, (one): one is Variable => ts.isVariableDeclaration(one) || ts.isParameter(one));
  return all.filter(({ end, name }) => end <= node.pos && ts.isIdentifier(name));
}

export const variable: EditKind = {
  id: "wrong-variable",
  title: "The wrong variable",
  question: "What does this variable hold here? Is that the value that you mean?",
  at(node, checker) {
    if (!ts.isIdentifier(node) || !isRead(node)) return [];
    const typeOf = (at: ts.Node): string =>
      checker.typeToString(checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(at)));
    const scope = ts.findAncestor(node, ts.isFunctionLike) ? (topLevelOf(node) as ts.Node) : node.getSourceFile();
    const alike = variablesBefore(node, scope).filter((other) => typeOf(other) === typeOf(node));
    const names = new Set(alike.map(({ name }) => name.getText()));
    return names.has(node.text) ? swapped(node, [...names].slice(-MOST_OTHER_NAMES - 1)) : [];
  },
};

/** The numbers that a function has at hand: its variables and parameters, and their fields. */
function numbersAround(node: ts.Node, checker: ts.TypeChecker): string[] {
  const isNumber = (type: ts.Type): boolean => !!(type.flags & ts.TypeFlags.NumberLike);
  const found = variablesBefore(node, ts.findAncestor(node, ts.isFunctionLike) ?? node.getSourceFile()).flatMap(
    (one) => {
      const type = checker.getTypeAtLocation(one);
      if (isNumber(type)) return [one.name.getText()];
      const fields = type.getProperties().filter((field) => isNumber(checker.getTypeOfSymbol(field)));
      return fields.map(({ name }) => `${one.name.getText()}.${name}`);
    },
  );
  return found.slice(-MOST_OTHER_NAMES);
}

export const missingTerm: EditKind = {
  id: "missing-term",
  title: "Something is left out of a calculation",
  question: "Work this out by hand for this check. Which number is missing from it?",
  at(node, checker) {
    const { parent } = node;
    if (ts.isPostfixUnaryExpression(node) && ts.isExpressionStatement(parent)) {
      const sum = `${node.operand.getText()} ${signOf(node)[0]}= `;
      return swapped(
        node,
        numbersAround(node, checker).map((term) => sum + term),
      );
    }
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
      ...terms.map((term): [string, string] => [`${term} - (`, ")"]),
    );
  },
};
