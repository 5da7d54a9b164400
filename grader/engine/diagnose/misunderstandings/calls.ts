import { after, around, before, between, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  callsMethod,
  hasSign,
  homeOf,
  isAssignment,
  isCalled,
  isCondition,
  isDropped,
  isPrint,
  isUse,
  namesakes,
  ownIn,
  type Routine,
  routineOf,
  shown,
  wrapped,
  writeTo,
} from "../../read/shapes.js";
import { allIn } from "../../read/syntax.js";
import type { Detector, Reading } from "../suspect.js";
import { entry } from "./entry.js";
import { declarationOf, isKind, isOwnProperty, kindOf, routineNamed, symbolNamed } from "./meanings.js";

function isReference(node: ts.Node): node is ts.Identifier | ts.PropertyAccessExpression {
  return isUse(node) || ts.isPropertyAccessExpression(node);
}

function isOnThis(node: ts.Node): boolean {
  return ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;
}

/** What a call here might be given: variables named as the parameters are, or else of their types. */
function likelyArguments(node: ts.Expression, reading: Reading): string[] {
  const { checker } = reading;
  const [signature] = checker.getTypeAtLocation(node).getCallSignatures();
  const needed = signature?.declaration?.parameters
    .filter(ts.isParameter)
    .filter((one) => !checker.isOptionalParameter(one) && !one.dotDotDotToken);
  const variables = checker.getSymbolsInScope(node, ts.SymbolFlags.Variable);
  const likely = (parameter: ts.ParameterDeclaration): string | undefined =>
    (
      symbolNamed(parameter.name.getText(), node, reading) ??
      variables.find((one) => checker.getTypeOfSymbol(one) === checker.getTypeAtLocation(parameter))
    )?.name;
  return (needed ?? []).map((one) => likely(one) ?? "undefined");
}

export const CALLS: Detector[] = [
  entry("not-called", "A function is named and not called", isReference, (node, reading) => {
    if (isCalled(node) || writeTo(node)) return false;
    const { parent } = wrapped(node);
    const isOperand =
      ts.isBinaryExpression(parent) && !hasSign("=", "??", "||", "&&", "instanceof", "===", "!==", ",")(parent);
    const isValue = isOperand || isCondition(node) || isDropped(node) || ts.isTemplateSpan(parent) || isPrint(parent);
    const isMember = ts.isPropertyAccessExpression(node);
    const mayBeValue =
      hasSign("===", "!==")(parent) || (isMember && (!ts.isCallExpression(parent) || !routineNamed(node, reading)));
    if (!isValue && !mayBeValue) return false;
    const name = isMember ? node.name : node;
    const kind = kindOf(node, reading);
    const isMethod = isMember && /^(to(Upper|Lower)Case|trim|pop|shift)$/.test(name.text);
    if (kind !== "function" && !(kind === "any" && isMethod)) return false;
    if (ts.isPropertyAccessExpression(parent) && parent.name.text in Function.prototype) return false;
    const declared = declarationOf(node, reading);
    if (
      declared &&
      (ts.isParameter(declared) || ts.isPropertyDeclaration(declared) || ts.isPropertySignature(declared))
    )
      return false;
    return {
      at: name,
      is: (isValue || isMethod) && "certain",
      idea: `${name.text} is not called here. Without ( ), the name means the function itself, not its answer.`,
      question: "What must follow the name of a function to make it run?",
      fixes: [after(node, `(${likelyArguments(node, reading).join(", ")})`)],
    };
  }),

  entry("property-called", "A property or getter is called", callsMethod(), (node, reading) => {
    const { name, expression: owner } = node.expression;
    if (node.arguments.length > 0) return false;
    const isSize = /^(length|size)$/.test(name.text) && !isOwnProperty(name.text, reading);
    if (!isKind(node.expression, reading, "number", "text", "boolean", "array") && !(isSize && name.text === "length"))
      return false;
    const alike = namesakes(name.text, homeOf(node))
      .map(({ parent }) => parent.parent)
      .filter(callsMethod(name.text))
      .filter(
        (one) =>
          one.arguments.length === 0 &&
          declarationOf(one.expression, reading) === declarationOf(node.expression, reading),
      );
    return (
      alike[0] === node && {
        at: name,
        is: isSize ? "slip" : "certain",
        crashes: true,
        idea: `${name.text} is a property of ${shown(owner)}, not a method. You read it like a variable.`,
        question: "Does it need the ( ) after it?",
        fixes: [alike.map((one) => between(one, one.expression.end, one.end, ""))],
      }
    );
  }),

  entry(
    "round-for-square",
    "( ) where [ ] is meant",
    ts.isCallExpression,
    (node, reading) =>
      node.arguments.length === 1 &&
      isKind(node.expression, reading, "text", "array") && {
        at: node,
        is: "certain",
        crashes: true,
        idea: `( ) after a name calls a function, but ${shown(node.expression)} is not a function.`,
        question: "Do you need round ( ) or square [ ] to read one position?",
        fixes: [between(node, node.expression.end, node.end, `[${node.arguments[0].getText()}]`)],
      },
  ),

  entry(
    "square-for-round",
    "[ ] where ( ) is meant",
    ts.isElementAccessExpression,
    (node, reading) =>
      isKind(node.expression, reading, "function") && {
        at: node,
        is: "certain",
        idea: `${shown(node.expression)} is a function, and [ ] does not call it.`,
        question: "Do you need round ( ) or square [ ] to call a function?",
        fixes: [between(node, node.expression.end, node.end, `(${node.argumentExpression.getText()})`)],
      },
  ),

  entry("missing-argument", "An argument is left out", ts.isCallExpression, (node, reading) => {
    const [signature, ...others] = reading.checker.getTypeAtLocation(node.expression).getCallSignatures();
    const given = node.arguments;
    const needed = others.length > 0 || given.some(ts.isSpreadElement) ? [] : likelyArguments(node.expression, reading);
    if (!signature || given.length !== needed.length - 1) return false;
    const withOneAt = (at: number): string[] => given.map((one) => one.getText()).toSpliced(at, 0, needed[at]);
    return {
      at: node,
      idea: `${shown(node.expression)} has the parameters (${signature.parameters.map(({ name }) => name).join(", ")}), but this call gives one argument too few. The last parameter is then undefined.`,
      question: "Which argument is missing?",
      fixes: needed.map((_, at) => between(node, given.pos, given.end, withOneAt(at).join(", "))).reverse(),
    };
  }),

  entry("missing-new", "new is missing", ts.isCallExpression, (node, { checker }) => {
    if (!ts.isIdentifier(node.expression)) return false;
    const type = checker.getTypeAtLocation(node.expression);
    return (
      type.getCallSignatures().length === 0 &&
      type.getConstructSignatures().length > 0 && {
        at: node.expression,
        is: "certain",
        crashes: true,
        idea: `${shown(node.expression)} is a class. It cannot be called like a function, without new.`,
        question: "Which word makes an object from a class?",
        fixes: [before(node, "new ")],
      }
    );
  }),

  entry("missing-await", "await is missing", ts.isCallExpression, (node, reading) => {
    const { parent } = wrapped(node);
    const isPassedOn =
      ts.isAwaitExpression(parent) ||
      ts.isArrowFunction(parent) ||
      ts.isArrayLiteralExpression(parent) ||
      ts.isReturnStatement(parent);
    const isChained = callsMethod("then", "catch", "finally");
    if (isPassedOn || isChained(node) || isChained(parent.parent ?? parent) || kindOf(node, reading) !== "Promise")
      return false;
    const holder = routineOf(node);
    const isAsync = !holder || ts.getCombinedModifierFlags(holder) & ts.ModifierFlags.Async;
    const start = holder?.getChildren().find((one) => one.pos >= (holder.modifiers?.end ?? 0));
    return (
      (!!holder || !isDropped(node)) && {
        at: node,
        idea: `${shown(node.expression)} gives a Promise: its work is not finished yet. Your code goes on without waiting for it.`,
        question: "Where do you need await?",
        fixes: [
          [
            ...(isDropped(node) ? [before(node, "await ")] : around(node, "(await ", ")")),
            ...(isAsync || !start ? [] : [before(start, "async ")]),
          ],
        ],
      }
    );
  }),

  entry("missing-super", "super( ) is missing, or comes too late", ts.isConstructorDeclaration, (node, { checker }) => {
    const base = node.parent.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
      .expression;
    if (!base || !node.body) return false;
    const call = allIn(node, ts.isCallExpression).find(
      ({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword,
    );
    const early = allIn(node, ts.isPropertyAccessExpression).find(
      (one) => one.expression.getText() === "this" && routineOf(one) === node,
    );
    if (call && !(early && early.pos < call.pos)) return false;
    const count = checker.getTypeAtLocation(base).getConstructSignatures()[0]?.parameters.length;
    const given = node.parameters.slice(0, count).map(({ name }) => name.getText());
    const first = after(node.body.getFirstToken() as ts.Node, ` ${call?.getText() ?? `super(${given.join(", ")})`};`);
    return {
      at: early ?? (node.getFirstToken() as ts.Node),
      is: "certain",
      idea: `This class extends ${shown(base)}. Its constructor must call super( ), the constructor of ${shown(base)}, first: before it uses this.`,
      question: "Where does super( ) go, and what does it need?",
      fixes: [call ? [first, replacing(call, "")] : first],
    };
  }),

  entry("this-for-super", "A method calls itself instead of its base", callsMethod(), (node, reading) => {
    const owner = node.expression.expression;
    const holder = owner.kind === ts.SyntaxKind.ThisKeyword && routineOf(node);
    return (
      holder &&
      ts.isClassLike(holder.parent) &&
      holder.parent.heritageClauses &&
      routineNamed(node.expression, reading) === holder && {
        at: node.expression,
        idea: `${shown(node.expression)} is this same method, so it calls itself again and again.`,
        question: "Would super reach the method that you mean?",
        fixes: [replacing(owner, "super")],
      }
    );
  }),

  entry("loses-this", "A method is passed on without its object", ts.isCallExpression, (node, reading) => {
    const usesThis = (routine: Routine | undefined): boolean =>
      !!routine && !ts.isArrowFunction(routine) && ownIn(routine, ts.isPropertyAccessExpression).some(isOnThis);
    const loose = node.arguments.find((one) =>
      usesThis(ts.isFunctionExpression(one) ? one : isOnThis(one) ? routineNamed(one, reading) : undefined),
    );
    return (
      loose && {
        at: loose,
        crashes: true,
        idea: "This function uses this, but it is called later, without your object. So this is undefined inside it.",
        question: "Would an arrow function, with =>, keep the this that you mean?",
        fixes: [after(loose, ".bind(this)")],
      }
    );
  }),

  entry("assigns-to-itself", "A parameter is not stored in the object", isAssignment, (node) => {
    const { left, right } = node;
    const isSame = ts.isIdentifier(left) && [left.text, `this.${left.text}`].includes(right.getText());
    return (
      isSame &&
      ts.findAncestor(node, ts.isClassLike) && {
        at: node,
        is: ts.isIdentifier(right) && "slip",
        idea: `This stores a value in the variable ${shown(left)}, so the object gets nothing. The object's own one is this.${shown(left)}.`,
        question: "On which side of the = does this. belong?",
        fixes: [replacing(node, `this.${left.getText()} = ${left.getText()}`)],
      }
    );
  }),
];
