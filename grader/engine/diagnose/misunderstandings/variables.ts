import { after, between, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  accessesWith,
  callsMethod,
  isAssignment,
  isDropped,
  isInside,
  isPlace,
  routineOf,
  shown,
  writeTo,
} from "../../read/shapes.js";
import { allIn, lineOf, withoutWrappers } from "../../read/syntax.js";
import type { Detector } from "../suspect.js";
import { entry } from "./entry.js";
import { declarationOf, isKind, kindWritten, symbolNamed, unlocking, usesOf } from "./meanings.js";

const STARTING_VALUES: Record<string, string[]> = {
  text: ['""'],
  number: ["0", "1"],
  boolean: ["false", "true"],
  array: ["[]"],
  Map: ["new Map()"],
  Set: ["new Set()"],
  any: ["0", '""', "[]"],
};

function isVariableOrField(node: ts.Node): node is ts.VariableDeclaration | ts.PropertyDeclaration {
  return (
    ts.isPropertyDeclaration(node) || (ts.isVariableDeclaration(node) && ts.isVariableStatement(node.parent.parent))
  );
}

export const VARIABLES: Detector[] = [
  entry("shadowed", "A second variable hides the first", ts.isVariableDeclaration, (node, reading) => {
    const { name, initializer, parent: list } = node;
    const statement = list.parent;
    if (!initializer || !ts.isIdentifier(name) || !ts.isVariableStatement(statement) || !ts.isBlock(statement.parent))
      return false;
    const block = statement.parent;
    const outer = symbolNamed(name.text, block.parent, reading)?.valueDeclaration;
    const isVariable = outer && (ts.isVariableDeclaration(outer) || ts.isParameter(outer));
    if (!isVariable || outer === node || outer.getSourceFile() !== node.getSourceFile() || outer.pos > node.pos)
      return false;
    return {
      at: name,
      idea: `This declares a second variable called ${name.text}. It hides the one from line ${lineOf(outer)}, which does not change.`,
      question: `Do you want a new variable here, or the ${name.text} that you already have?`,
      fixes: [
        [between(node, list.getStart(), initializer.getStart(), `${name.text} = `), ...unlocking(outer.name, reading)],
        replacing(statement, ";"),
      ],
    };
  }),

  entry("no-starting-value", "A variable has no starting value", isVariableOrField, (node, reading) => {
    if (node.initializer) return false;
    const isField = ts.isPropertyDeclaration(node);
    const uses: ts.Node[] = isField ? accessesWith(node.name.getText(), node.parent) : usesOf(node, reading);
    const isSet = (use: ts.Node): boolean =>
      isAssignment(use.parent) &&
      writeTo(use) === "=" &&
      !allIn(use.parent.right, ts.isExpression).some((one) => uses.includes(one));
    return (
      uses.length > 0 &&
      !uses.some(isSet) && {
        at: node.name,
        idea: `${shown(node.name)} has no starting value, so it is undefined when line ${lineOf(uses[0])} first uses it.`,
        question: `What should ${shown(node.name)} hold at the start?`,
        fixes: (STARTING_VALUES[kindWritten(node.type)] ?? []).map((value) =>
          after(node.type ?? node.name, ` = ${value}`),
        ),
      }
    );
  }),

  entry("parameter-replaced", "A parameter is given a new array", isAssignment, (node, reading) => {
    const { left, right } = node;
    const declared = ts.isIdentifier(left) && isDropped(node) && declarationOf(left, reading);
    return (
      declared &&
      ts.isParameter(declared) &&
      isKind(left, reading, "array") && {
        at: node,
        idea: `This makes ${shown(left)} point to another array, only inside this function. The caller still has the original array, unchanged.`,
        question: "How can you change the array that you were given?",
        fixes: [replacing(node, `${left.getText()}.splice(0, Infinity, ...${right.getText()})`)],
      }
    );
  }),

  entry(
    "loop-variable-assigned",
    "A loop's variable is changed instead of the array",
    ts.isForOfStatement,
    (node, reading) => {
      const [variable] = allIn(node.initializer, ts.isVariableDeclaration);
      const write = variable && usesOf(variable, reading).find((use) => writeTo(use) && isInside(use, node.statement));
      return (
        write &&
        isPlace(node.expression) && {
          at: write,
          idea: `${write.text} holds a copy of one value. Changing it does not change ${shown(node.expression)}.`,
          question: `How can you store the value at its position in ${shown(node.expression)}?`,
          fixes: [
            [
              replacing(variable, `[position, ${write.text}]`),
              after(node.expression, ".entries()"),
              replacing(write, `${node.expression.getText()}[position]`),
            ],
          ],
        }
      );
    },
  ),

  entry("not-a-copy", "An array is shared instead of copied", ts.isExpression, (node, reading) => {
    const { parent } = node;
    const isKept =
      (ts.isVariableDeclaration(parent) && parent.initializer === node) ||
      (isAssignment(parent) && parent.right === node);
    const isReordered =
      ts.isPropertyAccessExpression(parent) &&
      parent.expression === node &&
      callsMethod("sort", "reverse")(parent.parent);
    const isGivenOut = ts.isReturnStatement(parent) && ts.isPropertyAccessExpression(node);
    if (!(isKept || isReordered || isGivenOut) || !isPlace(withoutWrappers(node)) || !routineOf(node)) return false;
    return (
      isKind(node, reading, "array") && {
        at: node,
        idea: isReordered
          ? `${shown(parent.name)} changes ${shown(node)} itself. It does not make a copy.`
          : `This does not copy ${shown(node)}. It is still the same array, so a change in one place shows in the other.`,
        question: "How can you make a copy first?",
        fixes: [after(node, ".slice()")],
      }
    );
  }),

  entry("name-in-quotes", "A variable's name is in quotes", ts.isStringLiteral, (node, reading) => {
    const declared = /^\w{2,}$/.test(node.text) && symbolNamed(node.text, node, reading)?.valueDeclaration;
    return (
      declared &&
      (ts.isParameter(declared) || ts.isVariableDeclaration(declared)) &&
      declared.getSourceFile() === node.getSourceFile() &&
      !ts.isLiteralTypeNode(node.parent) && {
        at: node,
        idea: `In quotes, ${shown(node)} is a string of just those letters. It is not the value of the variable ${node.text}.`,
        question: "Do you want the quotes here?",
        fixes: [replacing(node, node.text)],
      }
    );
  }),

  entry("list-in-type", "An = is missing before []", ts.isArrayTypeNode, (node) => {
    const { parent, elementType } = node;
    return (
      (ts.isPropertyDeclaration(parent) || ts.isVariableDeclaration(parent)) &&
      !parent.initializer &&
      /\] +\[\]$/.test(node.getText()) && {
        at: node,
        idea: "Without an =, the last [] is a part of the type. So this has no value at all, and not an empty list.",
        question: "What should stand between the type and the value?",
        fixes: [after(elementType, " =")],
        is: "slip",
      }
    );
  }),

  entry("assigns-backwards", "An assignment is the wrong way round", isAssignment, (node, reading) => {
    const { left, right } = node;
    const target = ts.isIdentifier(left) && declarationOf(left, reading);
    const isReadLater = target && usesOf(target, reading).some(({ pos }) => pos >= node.end);
    return (
      target &&
      !isReadLater &&
      isPlace(right) &&
      isDropped(node) && {
        at: node,
        idea: `= stores the value on its right in the variable on its left. So this changes ${shown(left)}, and not ${shown(right)}.`,
        question: "Which of the two should change?",
        fixes: [[replacing(left, right.getText()), replacing(right, left.getText())]],
      }
    );
  }),
];
