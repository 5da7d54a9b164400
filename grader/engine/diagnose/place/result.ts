import { bodyOf } from "../../compile/events.js";
import { isMock } from "../../explain/mock-calls.js";
import { showValue } from "../../explain/values.js";
import { locationOf } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { isInside } from "../../read/shapes.js";
import { allIn, lineAt, lineOf } from "../../read/syntax.js";
import { branchThatSkipped, changes, lastCall, type Step, variablesIn } from "./history.js";
import { behind, originOfAnswer, originOfVariable } from "./origin.js";
import { atStatement, atTest, atWrite, brief, type Place, type Rule, withValues } from "./seen.js";

/** Where a wrong answer, or a wrong error, comes from. */

export const wrongType: Rule = ({ steps, mismatches }) => {
  for (const step of steps.filter(({ kind }) => kind === "statement")) {
    const { file, line } = locationOf(step.node);
    const last = lineAt(step.node.getSourceFile(), bodyOf(step.node)?.pos ?? step.node.end);
    const isFunction = (node: ts.Node): boolean => ts.isFunctionLike(node) || !!ts.forEachChild(node, isFunction);
    const upTo = isFunction(step.node) ? line : last;
    const error = mismatches.find(
      ({ location }) => location?.file === file && line <= location.line && location.line <= upTo,
    );
    if (error)
      return {
        id: "wrong-type",
        title: "A value is of the wrong type",
        step,
        seen: `This line ran${withValues(step)}. TypeScript says of it: ${error.message}`,
        question: "What kind of value is each part of this line, and what kind is needed?",
      };
  }
  return undefined;
};

/** All that is worked out from NaN or undefined is spoilt too, so the first of them is the place. */
export const spoiltValue: Rule = ({ steps, failure: { comparison, conversation } }) => {
  const SPOILT = /\b(NaN|undefined)\b/;
  if (!SPOILT.test(comparison?.actual ?? conversation?.shown ?? "")) return undefined;
  for (const step of steps) {
    const name = variablesIn(step.node, step).find(
      (one) => changes(one, step) && /^(undefined$|.*NaN|".*undefined)/.test(`${step.variables.get(one)}`),
    );
    const unset = name && step.variables.get(name) === "undefined";
    // A variable may well be declared first, and get its value later.
    const next = steps.slice(step.at + 1).find((one) => name && changes(name, one));
    if (name && (!unset || !next || SPOILT.test(`${next.variables.get(name)}`))) return atWrite(step, name);
  }
  return undefined;
};

export const wrongThrow: Rule = ({ check, steps }) => {
  const own = lastCall(steps);
  const thrown = check.calls.at(-1)?.fault && own.findLast(({ kind }) => kind === "statement");
  const { name = "", negated } = check.lastAssertion?.matcher() ?? {};
  const cause = negated && thrown && own.findLast(({ kind, node }) => kind === "branch" && isInside(thrown.node, node));
  if (cause) return atTest(cause, `So line ${lineOf(thrown.node)} threw.`);
  if (!/^toThrow/.test(name)) return undefined;
  if (thrown)
    return atStatement(
      thrown,
      `This line threw ${brief(showValue(check.calls.at(-1)?.thrown))}.`,
      "Which error does the handout ask for in this case?",
    );
  const caught = own.findLast(({ node }) => ts.isThrowStatement(node));
  if (caught)
    return atStatement(
      caught,
      "This line threw an error, but a catch of your own caught it, so it never got to the code that called.",
      "Who should deal with this error: this function, or its caller?",
    );
  const test = branchThatSkipped(ts.isThrowStatement, own);
  if (test) return atTest(test, "So nothing was thrown.");
  const last = own.findLast(({ kind, frame }) => kind === "statement" && frame === own[0].frame);
  return (
    last &&
    atStatement(
      last,
      "This was the last line that ran, and nothing was thrown.",
      "Where should this case be noticed, and an error thrown?",
    )
  );
};

/** The check is about the calls of a function that it spies on, so the answer says nothing. Of several lines, none is known. */
function whereCalled(name: string, steps: Step[]): Place | undefined {
  const calling = steps.filter(
    ({ kind, node }) =>
      kind === "statement" &&
      !bodyOf(node) &&
      allIn(node, ts.isCallExpression).some(({ expression }) => expression.getText() === name),
  );
  const step = calling.at(-1);
  if (!step || calling.some(({ node }) => node !== step.node)) return undefined;
  return atStatement(
    step,
    `This is the line that calls ${name}.`,
    "What should it be given, and how often should it run?",
  );
}

export const wrongValue: Rule = ({ check, failure, steps }) => {
  const own = lastCall(steps);
  const [entered, last, call] = [own.find(({ kind }) => kind === "call"), own.at(-1), check.calls.at(-1)];
  if (!entered || !last || !call) return undefined;
  const end = {
    ...entered,
    at: last.at + 1,
    variables: own.findLast(({ frame }) => frame === entered.frame)?.variables ?? last.variables,
  };
  const wanted = failure.comparison?.expected;
  const subject = check.lastAssertion?.subject;
  if (isMock(subject)) return whereCalled(subject.getMockName(), own);
  const position = subject === Object(subject) && subject !== call.returned ? call.args.indexOf(subject) : -1;
  const parameter = (entered.node as ts.SignatureDeclaration).parameters[position]?.name.getText();
  if (parameter) return originOfVariable(parameter, end, steps, wanted);
  const writing =
    check.disk.lastRead &&
    own.findLast(
      ({ kind, node }) =>
        kind === "write" && ts.isExpressionStatement(node) && /^[\w.]*(write|append)\w*\(/i.test(node.getText()),
    );
  const written = writing && allIn(writing.node, ts.isCallExpression)[0].arguments.slice(0, 2).at(-1);
  if (writing && written)
    return (
      behind(written, writing, steps, wanted) ??
      atStatement(
        writing,
        `This line wrote to the file${withValues(writing)}.`,
        "Is that the text that the file should hold?",
      )
    );
  return originOfAnswer(entered, steps, wanted);
};
