import type { Change } from "../../../model/change.js";
import { after, around, before, between, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { callsMethod, hasSign, homeOf, isCalled, isRoutine, shown, wrapped, writeTo } from "../../read/shapes.js";
import { allIn, isLoop } from "../../read/syntax.js";
import type { Detector } from "../suspect.js";
import { entry } from "./entry.js";
import { isKind, kindOf, usesOf } from "./meanings.js";

function isLength(node: ts.Node): node is ts.PropertyAccessExpression {
  return ts.isPropertyAccessExpression(node) && node.name.text === "length";
}

function withMethod(node: ts.ElementAccessExpression, isMap: boolean): Change[] {
  const [map, key, sign] = [node.expression.getText(), node.argumentExpression.getText(), writeTo(node)];
  const { parent } = wrapped(node);
  if (!sign) return [replacing(node, `${map}.${isMap ? "get" : "has"}(${key})`)];
  if (!ts.isBinaryExpression(parent)) return [replacing(parent, `${map}.set(${key}, ${map}.get(${key}) ${sign[0]} 1)`)];
  const old = sign === "=" ? "" : `${map}.get(${key}) ${sign.slice(0, -1)} `;
  return [between(node, parent.getStart(), parent.right.getStart(), `${map}.set(${key}, ${old}(`), after(parent, "))")];
}

export const COLLECTIONS: Detector[] = [
  entry(
    "for-in",
    "for...in where for...of is meant",
    ts.isForInStatement,
    (node, reading) =>
      isKind(node.expression, reading, "text", "array", "Map", "Set", "any") && {
        at: node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.InKeyword) as ts.Node,
        idea: `for...in does not give the values in ${shown(node.expression)}. It gives names, such as the positions "0" and "1" as text.`,
        question: "Would for...of give you what you want?",
        fixes: [between(node, node.initializer.end, node.expression.getStart(), " of ")],
      },
  ),

  entry("value-as-position", "A value from for...of is used as a position", ts.isForOfStatement, (node, reading) => {
    const [variable] = allIn(node.initializer, ts.isVariableDeclaration);
    const list = node.expression.getText();
    const use =
      variable && usesOf(variable, reading).find(({ parent, text }) => parent.getText() === `${list}[${text}]`);
    return (
      use && {
        at: use.parent,
        idea: `for...of gives the values in ${shown(node.expression)}, not their positions. So ${use.text} is already a value.`,
        question: "Do you need the value here, or its position?",
        fixes: [replacing(node.expression, `Array.from(${list}).keys()`), replacing(use.parent, use.text)],
      }
    );
  }),

  entry(
    "past-the-end",
    "A loop goes one past the end",
    hasSign("<="),
    (node) =>
      isLength(node.right) &&
      isLoop(node.parent) && {
        at: node.operatorToken,
        idea: `Positions start at 0, so the last one is ${shown(node.right)} - 1. With <= the loop goes round once more.`,
        question: `What is ${shown(node.left)} in the last round?`,
        fixes: [replacing(node.operatorToken, "<")],
      },
  ),

  entry("no-such-position", "A position that does not exist", ts.isElementAccessExpression, (node) => {
    const { expression, argumentExpression: at } = node;
    const length = `${expression.getText()}.length`;
    const isNegative = /^-\d+$/.test(at.getText());
    return (
      (isNegative || (at.getText() === length && !writeTo(node))) && {
        at,
        idea: `There is nothing at position ${shown(at)}. Positions start at 0, and end one below the length.${isNegative ? " A negative index does not count from the end." : ""}`,
        question: "How can you work out the last position from the length?",
        fixes: [isNegative ? before(at, `${length} `) : after(at, " - 1")],
      }
    );
  }),

  entry("map-with-brackets", "A Map or Set is used with [ ]", ts.isElementAccessExpression, (node, reading) => {
    if (!isKind(node.expression, reading, "Map", "Set")) return false;
    const kind = kindOf(node.expression, reading);
    const alike = allIn(homeOf(node), ts.isElementAccessExpression).filter(
      (one) => one.expression.getText() === node.expression.getText(),
    );
    return (
      alike[0] === node && {
        at: node,
        idea: `${shown(node.expression)} is a ${kind}. Square brackets [ ] do not reach what is in a ${kind}.`,
        question: `Which of its methods do you need: ${kind === "Map" ? "get, set" : "add"} or has?`,
        fixes: [alike.flatMap((one) => withMethod(one, kind === "Map"))],
      }
    );
  }),

  entry("length-or-size", "length and size are mixed up", ts.isPropertyAccessExpression, (node, reading) => {
    const { name, expression } = node;
    if (!/^(length|size)$/.test(name.text) || isCalled(node)) return false;
    return (
      (isLength(node as ts.Node)
        ? isKind(expression, reading, "Map", "Set")
        : isKind(expression, reading, "array", "text")) && {
        at: name,
        is: "certain",
        idea: `${shown(expression)} has no ${name.text}. Arrays and strings have a length. A Map or a Set has a size.`,
        question: `Which of these is ${shown(expression)}?`,
        fixes: [replacing(name, name.text === "size" ? "length" : "size")],
      }
    );
  }),

  entry(
    "sorts-as-text",
    "Numbers are sorted as text",
    callsMethod("sort", "toSorted"),
    (node, { checker }) =>
      node.arguments.length === 0 &&
      checker.typeToString(checker.getTypeAtLocation(node)) !== "string[]" && {
        at: node.expression.name,
        idea: "Without a function to compare with, sort puts values in order as text. So 10 comes before 9.",
        question: "Which function can you give it, to compare two numbers?",
        fixes: [between(node, node.expression.end, node.end, "((a, b) => a - b)")],
      },
  ),

  entry(
    "empty-slots",
    "A new array is not filled",
    ts.isNewExpression,
    (node) =>
      node.expression.getText() === "Array" &&
      node.arguments?.length === 1 &&
      !callsMethod("fill")(node.parent.parent) && {
        at: node,
        idea: `${shown(node)} makes an array of empty places. They do not hold 0 or anything else.`,
        question: "How can you fill it with the values that you want?",
        fixes: [after(node, ".fill(0)"), replacing(node, "[]")],
      },
  ),

  entry(
    "joins-with-commas",
    "join puts commas between the values",
    callsMethod("join", "toString"),
    (node, reading) =>
      node.arguments.length === 0 &&
      isKind(node.expression.expression, reading, "array") && {
        at: node.expression.name,
        idea: `${node.expression.name.text}() puts a comma between the values of an array.`,
        question: "What should be between them, and how do you tell join?",
        fixes: ['""', '" "'].map((glue) => between(node, node.expression.name.getStart(), node.end, `join(${glue})`)),
      },
  ),

  entry("key-before-value", "A Map's forEach gives the value first", callsMethod("forEach"), (node, reading) => {
    const [callback] = node.arguments;
    const [first, second] = callback && isRoutine(callback) ? callback.parameters : [];
    return (
      second &&
      isKind(node.expression.expression, reading, "Map") && {
        at: first,
        idea: `The forEach of a Map gives the value first and the key second. So ${shown(first.name)} is the value.`,
        question: "Are your two parameters in that order?",
        fixes: [[replacing(first, second.getText()), replacing(second, first.getText())]],
      }
    );
  }),

  entry("sum-of-arrays", "+ or * is used on an array", hasSign("+", "+=", "*"), (node, reading) => {
    const { left, right, operatorToken } = node;
    if (!isKind(left, reading, "array")) return false;
    const [list, other, sign] = [left.getText(), right.getText(), operatorToken.getText()];
    const terms = (sum: ts.Node): string[] =>
      hasSign("+")(sum) ? [...terms(sum.left), sum.right.getText()] : [sum.getText()];
    const whole = sign === "+" ? (ts.findAncestor(node, ({ parent }) => !hasSign("+")(parent)) as ts.Node) : node;
    const joined = sign === "*" ? `Array(${other}).fill(${list}).flat()` : `[].concat(${terms(whole).join(", ")})`;
    return {
      at: operatorToken,
      is: !isKind(right, reading, "text") && "certain",
      idea: `${sign} does not ${sign === "*" ? "repeat" : "add to"} an array, as it does in Python. It turns the array into ${sign === "*" ? "a number" : "a string"}.`,
      question: `Which method of an array do you need: ${sign === "*" ? "fill or push" : "push or concat"}?`,
      fixes: [replacing(whole, sign === "+=" ? `${list}.push(...[${other}].flat())` : joined)],
    };
  }),

  entry("overwrites-file", "A file is written anew in each round", ts.isCallExpression, (node) => {
    const loop = /\bwriteFile(Sync)?$/.test(node.expression.getText()) && ts.findAncestor(node, isLoop);
    const gathering = (text: ts.Node): Change[] => around(text, "wholeText += (", ")");
    return (
      loop && {
        at: node.expression,
        idea: `${shown(node.expression)} replaces all that the file held. This call is in a loop, so only the last round's text is kept.`,
        question: "Can you put the whole text together first, and write it once?",
        fixes: [[before(loop, 'var wholeText = ""; '), ...node.arguments.slice(1, 2).flatMap(gathering)]],
      }
    );
  }),
];
