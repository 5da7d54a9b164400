import { blameEarlierCalls } from "../../explain/calls.js";
import { ts } from "../../read/compiler.js";
import { isRoutine, nameOf } from "../../read/shapes.js";
import { allIn, declaredNames, lineOf } from "../../read/syntax.js";
import { changes, isParameterOf, lastCall, type Step, skippedBy, variablesIn, writesTo } from "./history.js";
import { givenBy } from "./origin.js";
import { atTest, brief, type Rule } from "./seen.js";

/** What a recording can show to be wrong, whatever the task is. */

/** These call their function at once, or never. */
const ARRAY_METHOD = /\.(forEach|map|filter|find\w*|some|every|reduce\w*|sort|toSorted|flatMap|from|replace\w*)$/;

const WRITE_STREAM = /^[\w.]*createWriteStream\(/;
/** A text, a number or a boolean, as a recording shows it. */
const PLAIN_VALUE = /^(["\d-]|true|false)/;

export const endlessRecursion: Rule = ({ failure, steps }) => {
  const test =
    failure.kind === "recursion" &&
    steps.findLast((step) => skippedBy(step).some((node) => allIn(node, ts.isReturnStatement).length > 0));
  return (
    test && {
      ...atTest(test, "So it called itself again, as it did every time."),
      question:
        "Which input is too small to need another call? Do your calls get nearer to it, and does this test catch it?",
    }
  );
};

/** A number or a text is copied into a parameter, so a change to it is lost, unless the caller takes it as the answer. */
export const changedCopy: Rule = ({ steps }) => {
  for (const call of steps.filter(({ kind }) => kind === "call")) {
    const own = steps.filter(({ frame }) => frame === call.frame);
    const { caller } = call;
    if (!caller || !ts.isExpressionStatement(caller.node) || !ts.isCallExpression(caller.node.expression)) continue;
    const answer = own.find(({ kind }) => kind === "return");
    const isMeantForCaller = (parameter: string): boolean =>
      answer ? givenBy(answer.node).getText() === parameter : !own.some(({ printed }) => printed);
    for (const { name } of (call.node as ts.SignatureDeclaration).parameters) {
      const [parameter, given] = [name.getText(), call.variables.get(name.getText())];
      const outer = variablesIn(caller.node, caller).find((one) => caller.variables.get(one) === given);
      const step = outer && PLAIN_VALUE.test(`${given}`) && own.findLast((one) => changes(parameter, one));
      if (!step || !isMeantForCaller(parameter)) continue;
      const seen = `${parameter} became ${brief(step.variables.get(parameter))} here, but that is a copy. The ${outer} on line ${lineOf(caller.node)} is still ${brief(given)}.`;
      return {
        id: "changes-copy",
        title: "A function changes its own copy of a value",
        step,
        seen,
        question: "How can the new value get back to the code that called?",
      };
    }
  }
  return undefined;
};

export const unawaitedWork: Rule = ({ steps, check }) => {
  const isLeftForLater = (call: ts.CallExpression): boolean =>
    !ARRAY_METHOD.test(call.expression.getText()) &&
    call.arguments.some((one) => isRoutine(one) && !steps.some(({ kind, node }) => kind === "call" && node === one));
  const done = check.conversations.length === 0 ? steps.filter(({ kind }) => kind === "write") : [];
  const callback = done.find(
    ({ node }) =>
      ts.isExpressionStatement(node) && ts.isCallExpression(node.expression) && isLeftForLater(node.expression),
  );
  const waits = done.some(({ node }) => /\b(await|Promise)\b/.test(node.parent.getText()));
  const stream = waits ? undefined : done.find(({ node }) => WRITE_STREAM.test(givenBy(node).getText()));
  const step = callback ?? stream;
  return (
    step && {
      id: "runs-later",
      title: "Work is left for after the function has ended",
      step,
      seen: callback
        ? "The function that this line hands over is run later. It had not run yet when your function ended."
        : "A stream does its writing later. It had not written yet when your function ended.",
      question: "How can you wait for that work, or do it at once?",
    }
  );
};

/** A call that changes nothing and prints nothing is good only for its answer. */
export const unusedAnswer: Rule = ({ steps }) => {
  for (const call of lastCall(steps).filter(({ kind }) => kind === "call")) {
    const step = call.caller;
    const name = isRoutine(call.node) && nameOf(call.node)?.getText();
    if (!step || !name || !ts.isExpressionStatement(step.node) || !step.node.getText().startsWith(`${name}(`)) continue;
    const answer = steps.find(({ kind, frame }) => kind === "return" && frame === call.frame);
    const isShared = (one: string): boolean =>
      !isParameterOf(call, one) || !PLAIN_VALUE.test(`${call.variables.get(one)}`);
    const shared = [...call.variables.keys()].filter(isShared);
    const hasEffect = (one: Step): boolean => !!one.printed || shared.some((variable) => changes(variable, one));
    if (!answer || answer.value === "undefined" || answer.turn !== call.turn) continue;
    if (steps.slice(call.at, answer.at).some(hasEffect)) continue;
    return {
      id: "unused-answer",
      title: "What a call returns is not used",
      step,
      seen: `This call of ${name} returned ${brief(answer.value)}, and nothing was done with that.`,
      question: "Where should that answer go?",
    };
  }
  return undefined;
};

/** A variable at the top of a file outlives each call, and is the same one for all the objects of a class. */
export const carriedOver: Rule = ({ check, steps }) => {
  const [last, { expected }] = [check.calls.at(-1), Object(check.error?.value)];
  const hasObjects = check.calls.filter(({ operation }) => operation === "construct").length > 1;
  if (!hasObjects && !(last && blameEarlierCalls(check, last, expected))) return undefined;
  const [outside, question] = hasObjects
    ? ["the class. So all objects share it", "Where can each object keep a value of its own?"]
    : ["the function. So the next call starts with that value", "Where can each call get a fresh one?"];
  const own = lastCall(steps);
  const read = new Set(own.flatMap((step) => (step.kind === "statement" ? variablesIn(step.node, step) : [])));
  for (const declaration of own[0].node.getSourceFile().statements.filter(ts.isVariableStatement))
    for (const name of declaredNames(declaration).filter((one) => read.has(one))) {
      const step = steps.findLast((one) => one.call < own[0].call && changes(name, one));
      if (step && writesTo(name, own[0], steps).includes(step))
        return {
          id: "shared-variable",
          title: "A variable carries a value over from one call to another",
          step,
          seen: `This line changed ${name}, which is declared on line ${lineOf(declaration)}, outside ${outside}.`,
          question,
        };
    }
  return undefined;
};
