import { NOT_WRITTEN } from "../../../api/definition.js";
import type { Change } from "../../../model/change.js";
import { around, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  EQUALITY,
  hasSign,
  isAssignment,
  isRoutine,
  nameOf,
  otherSide,
  ownIn,
  statementsOf,
  wrapped,
  writeTo,
} from "../../read/shapes.js";
import { withoutWrappers } from "../../read/syntax.js";
import type { Detector, Reading } from "../suspect.js";
import { entry } from "./entry.js";
import { callsOf, classNameOf, kindWritten, stubOf, usesOf, variableOf } from "./meanings.js";

function truthOf(node: ts.Node): boolean | undefined {
  const text = ts.isNumericLiteral(node) || ts.isStringLiteralLike(node) ? node.text : "";
  return /^(1|true|yes)$/i.test(text) || (/^(0|false|no)$/i.test(text) ? false : undefined);
}

/** All that an expression can come to, through `?:` and one variable. */
function valuesOf(whole: ts.Expression, reading?: Reading): ts.Expression[] {
  const node = withoutWrappers(whole);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap((one) => valuesOf(one, reading));
  const variable = reading && variableOf(node, reading);
  if (!reading || !variable?.initializer) return [node];
  const writes = usesOf(variable, reading).filter(writeTo);
  const stored = writes.map((use) => (isAssignment(use.parent) ? use.parent.right : use));
  return [variable.initializer, ...stored].flatMap((one) => valuesOf(one));
}

/** What a value is compared with, at once or after it was put in a variable. */
function comparedWith(value: ts.Node, reading: Reading): ts.Node[] {
  const { parent } = wrapped(value);
  const variable = ts.isVariableDeclaration(parent) ? parent : isAssignment(parent) && variableOf(parent.left, reading);
  return [value, ...(variable ? usesOf(variable, reading) : [])]
    .map(wrapped)
    .flatMap((one) => (hasSign(...EQUALITY)(one.parent) ? otherSide(one.parent, one) : []));
}

/** Slips that a student keeps to throughout, so that their code works on their own machine. */
export const HABITS: Detector[] = [
  entry("not-boolean", "Numbers or text for true and false", isRoutine, (node, reading) => {
    if (kindWritten(stubOf(node, reading)?.type ?? node.type) !== "boolean") return false;
    const returned = ts.isBlock(node.body)
      ? ownIn(node, ts.isReturnStatement).flatMap((one) => one.expression ?? [])
      : [node.body];
    const values = [...new Set(returned.flatMap((one) => valuesOf(one, reading)))];
    const standIns = values.filter((one) => truthOf(one) !== undefined);
    const isWorkedOut = values.some((one) => writeTo(one));
    if (standIns.length === 0 || (isWorkedOut && kindWritten(node.type) !== "number")) return false;
    const literals = isWorkedOut ? [] : standIns;
    const converting = isWorkedOut ? returned.flatMap((one) => around(one, "((", ") === 1)")) : [];
    const compared = [...callsOf(node, reading), ...literals].flatMap((one) => comparedWith(one, reading));
    const all = [...new Set([...literals, ...compared])].filter((one) => truthOf(one) !== undefined);
    const [first] = standIns;
    const isText = !ts.isNumericLiteral(first);
    return {
      at: first,
      is: "slip",
      idea: `${first.getText()} is ${isText ? "text" : "a number"}, not a boolean. ${nameOf(node)?.getText() ?? "This function"} must return true or false.`,
      question: `Can you write true and false${isText ? " without quotes" : ""}, here and where you use the answer?`,
      fixes: [[...converting, ...all.map((one) => replacing(one, `${truthOf(one)}`))]],
    };
  }),

  entry("parameter-order", "The parameters are in another order", isRoutine, (node, reading) => {
    const name = nameOf(node)?.getText() ?? "";
    const names = (list: readonly ts.ParameterDeclaration[]): string[] => list.map((one) => one.name.getText());
    const isExport = !classNameOf(node) && Object.hasOwn(reading.assignment.exports, name);
    const wanted =
      (isExport && reading.assignment.exports[name].parameters) || names(stubOf(node, reading)?.parameters ?? []);
    const order = wanted.map((one) => names(node.parameters).indexOf(one));
    if (order.length !== node.parameters.length || order.includes(-1) || order.every((from, to) => from === to))
      return false;
    const reordered = (list: readonly ts.Node[]): Change[] =>
      list.length === order.length ? order.map((from, to) => replacing(list[to], list[from].getText())) : [];
    const inCalls = callsOf(node, reading).flatMap((call) => reordered(call.arguments));
    return {
      at: node.parameters[order.findIndex((from, to) => from !== to)],
      is: "slip",
      idea: `The checks call ${name}(${wanted.join(", ")}). Values go to parameters by their order, not by their names.`,
      question: "Can you put the parameters in that order, here and in your own calls?",
      fixes: [[...reordered(node.parameters), ...inCalls], inCalls.length > 0 && reordered(node.parameters)],
    };
  }),

  entry("starter-throw", "The starter's throw is still there", ts.isThrowStatement, (node, { assignment }) => {
    if (!node.getText().includes(NOT_WRITTEN)) return false;
    const isOwnWork = (one: ts.Statement): boolean =>
      !/^(super\(|import\b|throw\b|;)/.test(one.getText()) &&
      (!ts.isSourceFile(node.parent) ||
        !Object.values(assignment.files).some(({ text }) => text.includes(one.getText())));
    return (
      statementsOf(node.parent).some(isOwnWork) && {
        at: node,
        is: "slip",
        idea: "This line comes from the starter. It stops your code with an error each time it is reached.",
        question: "Now that you have written your own code, do you still need this line?",
        fixes: [replacing(node, ";")],
      }
    );
  }),
];
