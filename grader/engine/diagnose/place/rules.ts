import { EndFailure, ReadFailure, TurnFailure } from "../../../api/conversation/conversation.js";
import type { Note } from "../../../model/result.js";
import { clip } from "../../../support/text.js";
import { bodyOf } from "../../compile/events.js";
import { showValue } from "../../explain/values.js";
import { locationOf } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { isInside, isPrint, isRoutine, nameOf } from "../../read/shapes.js";
import { allIn, isLoop, lineAt, lineOf } from "../../read/syntax.js";
import type { Failed } from "../record.js";
import { branchThatSkipped, changes, isParameterOf, type Step, skippedBy, variablesIn } from "./history.js";
import { behind, givenBy, originOfReturn, originOfVariable } from "./origin.js";
import { atStatement, atTest, atWrite, brief, type Place, withValues } from "./seen.js";

export interface Evidence extends Failed {
  steps: Step[];
  /** The type errors that say that a value is of the wrong kind. */
  mismatches: Note[];
}

type Rule = (evidence: Evidence) => Place | undefined | false;

/** These call their function at once, or never. */
const ARRAY_METHOD = /\.(forEach|map|filter|find\w*|some|every|reduce\w*|sort|toSorted|flatMap|from|replace\w*)$/;

const WRITE_STREAM = /^[\w.]*createWriteStream\(/;
/** A text, a number or a boolean, as a recording shows it. */
const PLAIN_VALUE = /^(["\d-]|true|false)/;

function lastCall(steps: Step[]): Step[] {
  return steps.filter(({ call }) => call === steps.at(-1)?.call);
}

const endlessRecursion: Rule = ({ failure, steps }) => {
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
const changedCopy: Rule = ({ steps }) => {
  for (const call of steps.filter(({ kind }) => kind === "call")) {
    const own = steps.filter(({ frame }) => frame === call.frame);
    const caller = steps.slice(0, call.at).findLast(({ kind }) => kind === "statement");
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

const unawaitedWork: Rule = ({ steps, check }) => {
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
const unusedAnswer: Rule = ({ steps }) => {
  for (const call of lastCall(steps).filter(({ kind }) => kind === "call")) {
    const step = steps.slice(0, call.at).findLast(({ kind }) => kind === "statement");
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

const wrongType: Rule = ({ steps, mismatches }) => {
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
const spoiltValue: Rule = ({ steps, failure: { comparison, conversation } }) => {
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

/** The run got to the end of its code. Nothing led back to the last read, so the place is that, or the `if` around it. */
function readOnlyOnce(steps: Step[]): Place | undefined {
  const earlier = steps.filter(({ frame, turn }) => frame === steps[0].frame && turn < (steps.at(-1)?.turn ?? 0));
  const read = earlier.findLast(({ kind }) => kind === "statement");
  if (!read) return undefined;
  const around = earlier.find(({ kind, node }) => kind === "branch" && isInside(read.node, node));
  return atStatement(
    around ?? read,
    "The run did not come back to this line. It got to the end of the code while there was more to read.",
    "What would make this part run again, for the next line of input?",
  );
}

const endedEarly: Rule = ({ check, steps }) => {
  const error = check.error?.value;
  if (!(error instanceof TurnFailure) || error.transcript.ending !== "finished") return undefined;
  // A turn that should be the last is wrong only in what it shows.
  const isEarly =
    error.endedEarly ||
    (error.turn < error.transcript.dialogue.input.length && error.turn === error.transcript.pieces.length - 1);
  const isExit = (node: ts.Node): boolean =>
    ts.isReturnStatement(node) || ts.isBreakStatement(node) || /^process\.exit/.test(node.getText());
  const own = steps.filter(
    ({ frame, node, turn }) =>
      turn === steps.at(-1)?.turn && (frame === steps[0].frame || /^process\.exit/.test(node.getText())),
  );
  const step =
    isEarly &&
    own.findLast(
      ({ kind, node, value }) =>
        (kind === "statement" && isExit(node)) ||
        (kind === "branch" && value === "false" && (isLoop(node) || ts.isExpression(node))),
    );
  if (!step) return isEarly && readOnlyOnce(steps);
  if (step.kind === "branch") return atTest(step, "That ended the loop, while there was more to read.");
  return atStatement(
    step,
    "The run got to this line, which ended it while there was more to read.",
    "Should it stop here? If not, what should this line do, or when should it run?",
  );
};

const wentOn: Rule = ({ check, steps }) => {
  const test =
    check.error?.value instanceof EndFailure &&
    steps.findLast(
      ({ kind, node, value, frame }) =>
        kind === "branch" && value === "true" && frame === steps[0].frame && (isLoop(node) || ts.isExpression(node)),
    );
  return test && atTest(test, "So the loop went round again, where it should have ended.");
};

function wordsIn(text: string): Set<string> {
  return new Set(
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/\p{L}{3,}/gu)
      ?.filter((word) => !/^(the|and|for|that|with|console|log)$/.test(word)),
  );
}

/** Of the prints in the turn, and those that were skipped, the one whose words are nearest to what was expected. */
const wrongOutput: Rule = ({ failure: { conversation }, steps }) => {
  if (!conversation?.expected) return undefined;
  const inTurn = steps.filter(
    ({ turn }) =>
      turn >=
      (steps.at(-1)?.turn ?? 0) - (conversation.typed.length - (conversation.since ?? conversation.typed.length)),
  );
  const wanted = wordsIn(conversation.expected);
  const nearness = (node: ts.Node): number => [...wordsIn(node.getText())].filter((word) => wanted.has(word)).length;
  const prints = inTurn.filter(({ printed }) => printed);
  const isAboutANumber = /\d/.test(conversation.expected);
  const isAboutAMessage = wanted.has("message");
  const showsValues = (step: Step): number =>
    Number(variablesIn(step.node, step).length > 0 && (!isAboutANumber || /\d/.test(step.printed)));
  const [print] = prints.toSorted((a, b) => nearness(b.node) - nearness(a.node) || showsValues(b) - showsValues(a));
  const isBetter = (node: ts.Node): boolean =>
    isPrint(node) &&
    (!print ||
      nearness(node) > nearness(print.node) ||
      (nearness(print.node) === 0 && (isAboutAMessage || !showsValues(print))));
  const test = branchThatSkipped(isBetter, inTurn);
  if (test) return atTest(test, "So the run did not get to a line that prints.");
  const seen = print && `This line printed ${clip(showValue(print.printed.trimEnd()), 100)}${withValues(print)}.`;
  return (
    print &&
    ((isAboutANumber ? behind(givenBy(print.node), print, steps) : undefined) ??
      atStatement(print, seen, "Is that what should be shown at this point? Where do its values come from?"))
  );
};

const wrongThrow: Rule = ({ check, steps }) => {
  if (!/^toThrow/.test(check.lastAssertion?.matcher().name ?? "")) return undefined;
  const own = lastCall(steps);
  const thrown = check.calls.at(-1)?.fault && own.findLast(({ kind }) => kind === "statement");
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

const wrongValue: Rule = ({ check, failure, steps }) => {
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
  const answer = own.findLast(({ kind, frame }) => kind === "return" && frame === entered.frame);
  if (answer) return originOfReturn(answer, steps, wanted);
  const test = branchThatSkipped(ts.isReturnStatement, own);
  const name = isRoutine(entered.node) ? nameOf(entered.node)?.getText() : undefined;
  return test && atTest(test, `Then ${name ?? "the function"} got to its end without a return.`);
};

const WRONG_IN_ANY_TASK = [endlessRecursion, changedCopy, unawaitedWork, unusedAnswer];
/** These follow the wrong result back. */
const OTHERS = [wrongType, spoiltValue, endedEarly, wentOn, wrongOutput, wrongThrow, wrongValue];

export function placeIn(evidence: Evidence): Place | undefined {
  // This one names the line of the read itself.
  if (evidence.check.error?.value instanceof ReadFailure || evidence.steps.length === 0) return undefined;
  for (const rule of [...WRONG_IN_ANY_TASK, ...OTHERS]) {
    const place = rule(evidence);
    if (place) return { ...place, isCertain: WRONG_IN_ANY_TASK.includes(rule) };
  }
  return undefined;
}
