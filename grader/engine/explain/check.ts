import { ReadFailure, shownIn, TurnFailure } from "../../api/conversation/conversation.js";
import type { PartDefinition } from "../../api/definition.js";
import { meaningOf } from "../../model/failure-kinds.js";
import type { Failure } from "../../model/result.js";
import { clip, count, listed, printable } from "../../support/text.js";
import type { Check } from "../run/check.js";
import type { PlayedConversation } from "../run/part-run.js";
import { explainAssertion } from "./assertion.js";
import { showCalls } from "./calls.js";
import { faultFailure, locationIn } from "./fault.js";
import { withFiles } from "./files.js";
import { unwrittenVariable } from "./missing.js";
import { showValue } from "./values.js";

const MOST_LINES_SHOWN = 14;
const LONGEST_LINE = 200;

export interface Subject {
  part: PartDefinition;
  /** The function, class or script that the part is about. */
  subject: string;
  title: string;
  hint?: string;
}

/** The call that began a conversation, and what was typed and shown up to a turn: the last, unless one failed. */
function shownOf(played: PlayedConversation, failed?: TurnFailure): Pick<Failure, "calls" | "conversation"> {
  const { dialogue, pieces, providedCalls } = played;
  const turn = failed?.turn ?? pieces.length - 1;
  const lines = printable(shownIn(played, failed?.firstTurn ?? turn, turn))
    .replace(/^\n+/, "")
    .trimEnd()
    .split("\n");
  const rest = lines.length > MOST_LINES_SHOWN ? [`... (${count(lines.length - MOST_LINES_SHOWN, "more line")})`] : [];
  const shown = [...lines.slice(0, MOST_LINES_SHOWN).map((line) => clip(line, LONGEST_LINE)), ...rest].join("\n");
  const setup = Object.entries(dialogue.answers).flatMap(([name, answers]) => {
    const given = answers.slice(0, providedCalls.filter((call) => call.name === name).length);
    return given.length > 0 ? `${name} gave ${given.map((answer) => showValue(answer)).join(", then ")}` : [];
  });
  if (dialogue.prelude?.length)
    setup.push(`we first typed ${listed(dialogue.prelude.map((line) => showValue(line)))}, before the other input`);
  const args = dialogue.args.map((value) => showValue(value));
  const asScript = args.length > 0 ? [`${dialogue.name} ${args.join(" ")}`] : [];
  const since = failed && failed.firstTurn < turn ? { since: failed.firstTurn } : {};
  const isSilentCall = !failed && !dialogue.isScript && dialogue.input.length + setup.length === 0 && shown === "";
  const conversation = { setup, typed: dialogue.input.slice(0, turn), shown, expected: failed?.expected, ...since };
  return {
    calls: dialogue.isScript ? asScript : [`${dialogue.name}(${args.join(", ")})`],
    ...(!isSilentCall && { conversation }),
  };
}

/** The conversation that a failed check is about, if it held any. */
export function conversationAtFault({ error, conversations }: Check): PlayedConversation | undefined {
  if (error?.value instanceof TurnFailure) return error.value.transcript as PlayedConversation;
  return conversations.find(({ fault }) => fault) ?? conversations.at(-1);
}

function failureOf(check: Check, { part, subject, title, hint }: Subject): Failure {
  const { program } = check.partRun;
  const error = check.error?.value;
  const location = program.code.declarations[subject]?.location;
  const headline = title.startsWith("should ") ? `${subject} ${title}` : `${subject} fails the check "${title}"`;

  const unwritten = unwrittenVariable(subject, program.code);
  if (unwritten) return { ...unwritten, hint: part.hint };

  const crashed = check.fatalCall ?? check.calls.findLast((call) => call.fault && Object.is(call.thrown, error));
  if (crashed?.fault) {
    const failure = faultFailure(subject, crashed.fault, program, check.partRun.loaded);
    return meaningOf(failure).neverRan ? failure : { hint, ...failure, calls: showCalls(check.calls, crashed) };
  }

  const conversation = conversationAtFault(check);
  const isAtTheFault = !(error instanceof TurnFailure) || error.turn === error.transcript.pieces.length - 1;
  if (conversation?.fault && isAtTheFault) {
    const failure = faultFailure(subject, conversation.fault, program, conversation.loaded);
    if (meaningOf(failure).neverRan) return failure;
    if (failure.kind === "not-written") return { ...failure, hint: part.hint };
    return { ...failure, ...shownOf(conversation) };
  }
  if (conversation && error instanceof TurnFailure) {
    const shown = shownOf(conversation, error);
    const failure: Failure = { kind: "wrong-output", headline, location, calls: shown.calls, hint };
    const early = {
      headline: `${subject} ends too early`,
      hint: part.script
        ? "Does it read each line that the handout names, in that order?"
        : "Which condition ends your loop here, and should it?",
    };
    const swapped = Object.keys(check.partRun.swaps);
    if (swapped.length > 0) failure.explanation = `This run used a correct ${listed(swapped)} in place of yours.`;
    const read = error instanceof ReadFailure && {
      location: locationIn(conversation.waitsAt, program.code) ?? location,
      hint: "This read takes a line that was meant for a later one. Does the handout ask for it?",
    };
    return { ...failure, ...(error.endedEarly && early), ...read, ...shown };
  }
  const details = explainAssertion(check, error as Error, part.mistakes ?? []);
  return { kind: "wrong-answer", headline, location, hint, ...(conversation && shownOf(conversation)), ...details };
}

/** Turns the evidence of a failed check into what the student is told. */
export function explainCheck(check: Check, subject: Subject): Failure {
  const failure = withFiles(failureOf(check, subject), check);
  const answers = Object.entries(check.answers).map(
    ([name, given]) => `// ${name} gives ${given.map((one) => showValue(one)).join(", then ")}`,
  );
  return failure.calls && answers.length > 0 ? { ...failure, calls: [...answers, ...failure.calls] } : failure;
}
