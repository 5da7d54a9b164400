import { TurnFailure } from "../../api/conversation/conversation.js";
import type { PartDefinition } from "../../api/definition.js";
import { meaningOf } from "../../model/failure-kinds.js";
import type { ConversationExcerpt, Failure } from "../../model/result.js";
import { clip, count, listed, printable } from "../../support/text.js";
import type { PlayedConversation } from "../run/attempt.js";
import type { Check } from "../run/check.js";
import { explainAssertion } from "./assertion.js";
import { showCalls } from "./calls.js";
import { faultFailure } from "./fault.js";
import { showValue } from "./values.js";

const MOST_LINES_SHOWN = 14;
const LONGEST_LINE = 200;

export interface Subject {
  part: PartDefinition;
  title: string;
  hint: string;
}

function excerptOf(
  { dialogue, pieces, providedCalls }: PlayedConversation,
  turn: number,
  expected?: string,
): ConversationExcerpt {
  const lines = printable(pieces[turn]).replace(/^\n+/, "").trimEnd().split("\n");
  const rest = lines.length > MOST_LINES_SHOWN ? [`... (${count(lines.length - MOST_LINES_SHOWN, "more line")})`] : [];
  return {
    setup: Object.entries(dialogue.answers)
      .filter(([name]) => providedCalls.some((call) => call.name === name))
      .map(([name, answer]) => `${name} gave ${showValue(answer)}`),
    typed: dialogue.input.slice(0, turn),
    shown: [...lines.slice(0, MOST_LINES_SHOWN).map((line) => clip(line, LONGEST_LINE)), ...rest].join("\n"),
    expected,
  };
}

function callOf({ dialogue }: PlayedConversation): string[] {
  return [`${dialogue.name}(${dialogue.args.map((value) => showValue(value)).join(", ")})`];
}

/** Turns the evidence of a failed check into what the student is told. */
export function explainCheck(check: Check, { part, title, hint }: Subject): Failure {
  const { program, loaded } = check.attempt;
  const error = check.error?.value;
  const location = program.code.declarations[part.id]?.location;
  const headline = title.startsWith("should ") ? `${part.id} ${title}` : `${part.id} fails the check "${title}"`;

  const crashed = check.fatalCall ?? check.calls.findLast((call) => call.fault && Object.is(call.thrown, error));
  if (crashed?.fault) {
    const failure = faultFailure(part.id, crashed.fault, program, loaded);
    return meaningOf(failure).neverRan ? failure : { hint, ...failure, calls: showCalls(check.calls, crashed) };
  }

  const stopped = check.conversations.find((conversation) => conversation.fault);
  const conversation =
    error instanceof TurnFailure ? (error.transcript as PlayedConversation) : (stopped ?? check.conversations.at(-1));
  const isAtTheFault = !(error instanceof TurnFailure) || error.turn === error.transcript.pieces.length - 1;
  if (conversation?.fault && isAtTheFault) {
    const failure = faultFailure(part.id, conversation.fault, program, loaded);
    if (meaningOf(failure).neverRan) return failure;
    if (failure.kind === "not-written") return { ...failure, hint: part.hint };
    return {
      ...failure,
      calls: callOf(conversation),
      conversation: excerptOf(conversation, conversation.pieces.length - 1),
    };
  }
  if (conversation && error instanceof TurnFailure) {
    const failure: Failure = { kind: "wrong-output", headline, location, calls: callOf(conversation), hint };
    const early = {
      headline: `${part.id} ends too early`,
      hint: "Which condition ends your loop here, and should it?",
    };
    const swapped = Object.keys(check.attempt.swaps);
    if (swapped.length > 0) failure.explanation = `This run used a correct ${listed(swapped)} in place of yours.`;
    return {
      ...failure,
      ...(error.endedEarly && early),
      conversation: excerptOf(conversation, error.turn, error.expected),
    };
  }
  const details = explainAssertion(check, error as Error, part.mistakes ?? []);
  const played = conversation && {
    calls: callOf(conversation),
    conversation: excerptOf(conversation, conversation.pieces.length - 1),
  };
  return { kind: "wrong-answer", headline, location, hint, ...played, ...details };
}
