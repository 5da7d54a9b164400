import type { Note } from "../../../model/result.js";
import { listed } from "../../../support/text.js";
import { ts } from "../../read/compiler.js";
import type { Failed } from "../record.js";
import { type Step, variablesIn } from "./history.js";

export interface Evidence extends Failed {
  steps: Step[];
  /** The type errors that say that a value is of the wrong kind. */
  mismatches: Note[];
}

export type Rule = (evidence: Evidence) => Place | undefined | false;

/** Where a run went wrong, as far as its recording shows. */
export interface Place {
  id: string;
  title: string;
  step: Step;
  /** What happened there, with the values. */
  seen: string;
  question: string;
  /** Other steps that led to the wrong result, where the mistake may be instead. */
  through?: Step[];
  /** What was seen is wrong whatever the task is. */
  isCertain?: boolean;
}

const LONGEST_VALUE = 60;
const MOST_VALUES = 3;
/** Such as a stream, whose insides would tell a beginner nothing. */
const LARGE_INSTANCE = /^(?!Map|Set)\w+ \{.{100}/;

export function brief(value: string | undefined): string {
  const text = `${value}`;
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** `, with lives = 9 and won = false` */
export function withValues(step: Step, apartFrom?: string): string {
  const known = step.kind === "write" ? { ...step, variables: step.before } : step;
  const names = variablesIn(step.node, known).filter(
    (name) => name !== apartFrom && !LARGE_INSTANCE.test(`${known.variables.get(name)}`),
  );
  const values = names.slice(0, MOST_VALUES).map((name) => `${name} = ${brief(known.variables.get(name))}`);
  return values.length > 0 ? `, with ${listed(values)}` : "";
}

export function atTest(step: Step, consequence: string): Place {
  const isSwitch = ts.isSwitchStatement(step.node);
  return {
    id: "deciding-test",
    title: "A test sends the run the wrong way",
    step,
    seen: `${isSwitch ? "This value" : "This test"} was ${brief(step.value)}${withValues(step)}. ${consequence}`,
    question: "Is that the answer you want from it in this case? If so, what should happen instead?",
  };
}

/** Two states of a large value, each from the field or element in which they first differ. */
function fromDifference(earlier: string, now: string): string[] {
  const same = [...now].findIndex((character, at) => character !== earlier[at]);
  const from = same > LONGEST_VALUE / 2 ? now.lastIndexOf(", ", same) + 1 : 0;
  return [earlier, now].map((text) => brief(from > 0 ? `…${text.slice(from + 1)}` : text));
}

export function atWrite(step: Step, name: string): Place {
  const [now, earlier] = [step.variables.get(name), step.before.get(name)];
  const change =
    earlier === undefined
      ? `${name} got the value ${brief(now)} here`
      : `${name} went from ${fromDifference(earlier, `${now}`).join(" to ")} here`;
  return {
    id: "last-write",
    title: "A variable gets a wrong value",
    step,
    seen: `${change}${withValues(step, name)}. That value went into the result.`,
    question: `Work out by hand what ${name} should be here. Is this line wrong, or one of the values that it uses?`,
  };
}

export function atReturn(step: Step): Place {
  return {
    id: "wrong-return",
    title: "A wrong value is returned",
    step,
    seen: `This returned ${brief(step.value)}${withValues(step)}.`,
    question: "Work this line out by hand. Is it wrong, or is one of the values that it uses?",
  };
}

export function atStatement(step: Step, seen: string, question: string): Place {
  return { id: "deciding-step", title: "A step that leads to the wrong result", step, seen, question };
}
