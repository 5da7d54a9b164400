import { after, around, before, between, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  callsMethod,
  EQUALITY,
  hasSign,
  isAssignment,
  isCondition,
  isPlace,
  isUse,
  leaves,
  nextAfter,
  ORDER,
  otherSide,
  shown,
  signOf,
  wrapped,
} from "../../read/shapes.js";
import { isLoop, lineOf, withoutWrappers } from "../../read/syntax.js";
import type { Detector } from "../suspect.js";
import { entry } from "./entry.js";
import { isKind, kindOf, variableOf } from "./meanings.js";

type Guarded = ts.IfStatement | ts.IterationStatement;

function isGuarded(node: ts.Node): node is Guarded {
  return ts.isIfStatement(node) || (isLoop(node) && !ts.isDoStatement(node));
}

function wordOf(node: Guarded): string | undefined {
  return node.getFirstToken()?.getText();
}

function columnOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).character;
}

const isEquality = hasSign(...EQUALITY);
const isOrder = hasSign(...ORDER);
const notFor = (comparison: ts.Node): string => (signOf(comparison).startsWith("!") ? "!" : "");

export const CONDITIONS: Detector[] = [
  entry(
    "assigns-in-condition",
    "= where === is meant",
    isAssignment,
    (node) =>
      isCondition(node) && {
        at: node.operatorToken,
        // `while (line = next())` is meant.
        is: !ts.isCallExpression(node.right) && !ts.isAwaitExpression(node.right) && "certain",
        idea: "A single = stores a value. It does not compare.",
        question: "Which sign asks whether two values are the same?",
        fixes: [replacing(node.operatorToken, "===")],
      },
  ),

  entry("equals-nan", "A comparison with NaN", isEquality, (node) => {
    const nan = [node.left, node.right].find((side) => /^(Number\.)?NaN$/.test(side.getText()));
    return (
      nan && {
        at: node,
        is: "certain",
        idea: "NaN is never equal to anything, not even to itself. So this test always gives the same answer.",
        question: "Which function of Number asks whether a value is NaN?",
        fixes: [replacing(node, `${notFor(node)}Number.isNaN(${otherSide(node, nan).getText()})`)],
      }
    );
  }),

  entry("compares-identity", "Arrays or objects compared with ===", isEquality, (node, reading) => {
    const sides = [node.left, node.right];
    const isNew = sides.some((side) => ts.isArrayLiteralExpression(side) || ts.isObjectLiteralExpression(side));
    const isObject = (side: ts.Expression): boolean =>
      !!(reading.checker.getTypeAtLocation(side).flags & ts.TypeFlags.Object);
    return (
      (isNew || sides.every((side) => isObject(side) || isKind(side, reading, "array"))) && {
        at: node,
        is: isNew && "certain",
        idea: `${signOf(node)} only asks whether both sides are the very same array or object. It does not compare the values inside.`,
        question: "Can you compare what is in them, or their length?",
        fixes: [sides.flatMap((side) => around(side, "JSON.stringify(", ")"))],
      }
    );
  }),

  entry(
    "chained-comparison",
    "a < x < b",
    isOrder,
    (node) =>
      isOrder(node.left) && {
        at: node,
        is: "certain",
        idea: `Comparisons cannot be chained. ${shown(node.left)} gives true or false, and that is then compared with ${shown(node.right)}.`,
        question: "Can you write two comparisons, and join them with &&?",
        fixes: [after(node.left, ` && ${node.left.right.getText()}`)],
      },
  ),

  entry("or-without-comparison", "x === 1 || 2", hasSign("||", "&&"), (node) => {
    const values: ts.Expression[] = [];
    let first: ts.Expression = node;
    for (; hasSign(signOf(node))(first) && ts.isLiteralExpression(first.right); first = first.left)
      values.push(first.right);
    const { parent } = wrapped(node);
    if (values.length === 0 || (hasSign(signOf(node))(parent) && ts.isLiteralExpression(parent.right))) return false;
    const comparison = [first, parent].find(isEquality);
    if (!comparison || (comparison === parent && !ts.isLiteralExpression(first))) return false;
    const asked = `${comparison.left.getText()} ${signOf(comparison)} `;
    const each = [first, ...values.toReversed()].map((one) => (one === comparison ? comparison.right : one).getText());
    return {
      at: values.at(-1) as ts.Node,
      is: "certain",
      idea: `Each side of ${signOf(node)} is a test of its own. Here ${each[1]} stands alone, and is not compared with anything.`,
      question: `Can you compare ${shown(comparison.left)} with each value in turn?`,
      fixes: [
        replacing(
          comparison === parent ? parent : node,
          `(${each.map((one) => asked + one).join(notFor(comparison) ? " && " : " || ")})`,
        ),
      ],
    };
  }),

  entry("always-different", "x !== 1 || x !== 2", hasSign("||"), ({ left, right, operatorToken }) => {
    const isUnequal = hasSign("!=", "!==");
    if (!isUnequal(left) || !isUnequal(right) || left.left.getText() !== right.left.getText()) return false;
    return {
      at: operatorToken,
      idea: `${shown(left.left)} cannot be both values at once. So one side is always true, and so is the whole test.`,
      question: "Must one of the two sides be true, or both?",
      fixes: [replacing(operatorToken, "&&")],
    };
  }),

  entry(
    "not-binds-first",
    "! applies to less than is meant",
    hasSign(...EQUALITY, ...ORDER, "instanceof", "in"),
    (node, reading) => {
      const { left } = node;
      return (
        ts.isPrefixUnaryExpression(left) &&
        signOf(left) === "!" &&
        !isKind(left.operand, reading, "boolean") && {
          at: left,
          idea: `The ! applies only to ${shown(left.operand)}, not to the whole comparison.`,
          question: "Where do you need ( and ), so that the comparison comes first?",
          fixes: [[before(left.operand, "("), after(node, ")")]],
        }
      );
    },
  ),

  entry(
    "position-as-truth",
    "indexOf used as true or false",
    callsMethod("indexOf", "findIndex", "search"),
    (node) =>
      isCondition(node) && {
        at: node.expression.name,
        idea: `${node.expression.name.text} gives a position, or -1 for "not found". In a test, -1 counts as true and position 0 as false.`,
        question: "What should you compare the position with?",
        fixes: [around(node, "(", " !== -1)")],
      },
  ),

  entry("in-for-includes", "in used to look for a value", hasSign("in"), (node, reading) => {
    const kind = kindOf(node.right, reading);
    const method = { array: "includes", text: "includes", Map: "has", Set: "has" }[kind as string];
    return (
      !!method && {
        at: node.operatorToken,
        is: kind !== "array" && "certain",
        idea: `in looks for the name of a property. It does not look at the values in ${shown(node.right)}.`,
        question: `Would the method ${method} do what you want?`,
        fixes: [replacing(node, `${node.right.getText()}.${method}(${node.left.getText()})`)],
      }
    );
  }),

  entry("length-left-out", "An array compared with a number", isOrder, (node, reading) => {
    const whole = [node.right, node.left].find(
      (side) => isPlace(withoutWrappers(side)) && isKind(side, reading, "array", "text"),
    );
    return (
      whole &&
      isKind(otherSide(node, whole), reading, "number") && {
        at: whole,
        idea: `This compares a number with ${shown(whole)} itself, not with how long it is.`,
        question: `How do you get the length of ${shown(whole)}?`,
        fixes: [after(whole, ".length")],
      }
    );
  }),

  entry("empty-body", "A ; ends a loop", ts.isEmptyStatement, (node) => {
    const { parent } = node;
    const next = isGuarded(parent) && !ts.isIfStatement(parent) && nextAfter(parent);
    if (!next || !(ts.isBlock(next) || columnOf(next) > columnOf(parent))) return false;
    const word = wordOf(parent);
    return {
      at: node,
      is: "certain",
      idea: `This semicolon ends the ${word}. So the code after it is not part of the ${word}.`,
      question: `Does a ; belong between the ${word} and its code?`,
      fixes: [replacing(node, "")],
    };
  }),

  entry("missing-braces", "Indented lines without { }", isGuarded, (node) => {
    const body = ts.isIfStatement(node) ? (node.elseStatement ?? node.thenStatement) : node.statement;
    if (ts.isBlock(body) || ts.isEmptyStatement(body)) return false;
    const indented: ts.Statement[] = [];
    const looksInside = (one: ts.Node): boolean => columnOf(one) > columnOf(node) && lineOf(one) >= lineOf(body);
    for (let next = nextAfter(node); next && looksInside(next); next = nextAfter(next)) indented.push(next);
    return (
      indented.length > 0 && {
        at: indented[0],
        idea: `Without { }, only one statement belongs to the ${wordOf(node)} on line ${lineOf(node)}. This one does not, even though it is indented.`,
        question: "Which lines should be inside { and }?",
        fixes: [[before(body, "{ "), after(indented.at(-1) as ts.Node, " }")]],
      }
    );
  }),

  entry("falls-through", "A case without break", ts.isCaseBlock, ({ clauses }) => {
    const open = clauses.slice(0, -1).filter(({ statements }) => statements.length > 0 && !statements.some(leaves));
    return (
      open.length > 0 && {
        at: open[0],
        idea: "A case does not stop by itself. The code goes on into the next case.",
        question: "Which word ends a case?",
        fixes: [open.map((clause) => between(clause, clause.end, clause.end, "; break;"))],
      }
    );
  }),

  entry("zero-is-false", "0 is taken for a missing value", ts.isExpression, (node, reading) => {
    const isLookUp =
      callsMethod("get")(node) ||
      (isUse(node) && callsMethod("get")(withoutWrappers(variableOf(node, reading)?.initializer ?? node)));
    return (
      isLookUp &&
      isCondition(node) &&
      isKind(node, reading, "number") && {
        at: node,
        idea: `In a test, 0 counts as false. So this cannot tell a 0 from a value that is missing.`,
        question: "How can you ask only whether the value is there?",
        fixes: [around(node, "(", " !== undefined)")],
      }
    );
  }),

  entry("arrow-for-at-least", "=> where >= is meant", ts.isArrowFunction, (node) => {
    const at = node.equalsGreaterThanToken;
    return (
      isCondition(node) && {
        at,
        is: "certain",
        idea: "=> does not compare. It makes an arrow function, and a function always counts as true.",
        question: 'Is "greater than or equal" written => or >=?',
        fixes: [replacing(at, ">=")],
      }
    );
  }),
];
