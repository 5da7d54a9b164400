import { EndFailure, TurnFailure } from "../../../api/conversation/conversation.js";
import { clip } from "../../../support/text.js";
import { showValue } from "../../explain/values.js";
import { ts } from "../../read/compiler.js";
import { isInside, isPrint } from "../../read/shapes.js";
import { isLoop } from "../../read/syntax.js";
import { branchThatSkipped, type Step, variablesIn } from "./history.js";
import { behind, givenBy } from "./origin.js";
import { atStatement, atTest, type Place, type Rule, withValues } from "./seen.js";

/** Where a program that reads and prints went wrong. */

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

export const endedEarly: Rule = ({ check, steps }) => {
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

export const wentOn: Rule = ({ check, steps }) => {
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
export const wrongOutput: Rule = ({ check, failure: { conversation }, steps }) => {
  const error = check.error?.value;
  // No print is to blame where the program stopped reading too soon.
  if (!conversation?.expected || (error instanceof TurnFailure && error.endedEarly)) return undefined;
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
