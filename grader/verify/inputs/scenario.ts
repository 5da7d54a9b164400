import type { Dialogue } from "../../api/conversation/transcript.js";
import { classNameOf } from "../../engine/explain/values.js";
import type { Call } from "../../engine/run/call.js";
import type { Check } from "../../engine/run/check.js";
import type { PlayedConversation } from "../../engine/run/part-run.js";

/** Stands for what an earlier step of the scenario gave. */
export class Earlier {
  constructor(readonly id: number) {}
}

/** One thing that a test does with the student's code. Unlike a `Call`, it can be changed, and done again. */
export interface Step extends Pick<Call, "operation" | "name" | "member"> {
  id: number;
  target?: Earlier;
  /** For a conversation, there is one: the lines to type. */
  args: unknown[];
  dialogue?: Dialogue;
  /** What it gave in the spec. */
  answer: unknown;
  /** The same for all steps that use one function or method. */
  callee: string;
  /** The sort of new object that it gives, if that is more than data. */
  makes?: string;
}

/** A single call, or an object and what is done with it. */
export type Scenario = Step[];

const MOST_STEPS = 16;
const LONGEST_CALLBACK = 80;
const REPEATABLE = ["call", "construct", "invoke", "get", "set"];

/** Whether `showValue` writes it as code that makes it again. */
export function isData(value: unknown, depth: number = 0): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "function" && typeof value !== "symbol";
  if (classNameOf(value) !== undefined || depth > 4) return false;
  const items = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return items.every((item) => isData(item, depth + 1));
}

/** A short callback of a spec, made anew from its text. If it needed the spec's variables, it now throws. */
function callbackLike(original: object): unknown {
  const text = `${original}`;
  if (text.length > LONGEST_CALLBACK || !/^(\([^)]*\)|[\w$]+) =>[^\n]*$/.test(text)) return undefined;
  return new Function(`return ${text}`)();
}

function stepsOf(calls: readonly Call[]): Step[] {
  const made = new Map<unknown, Step>();
  const steps: Step[] = [];
  for (const [id, call] of calls.entries()) {
    const { operation, name, member, returned } = call;
    const owner = made.get(call.target);
    const args = call.argsBefore.map((value) => {
      if (made.has(value)) return new Earlier((made.get(value) as Step).id);
      return (typeof value === "function" && callbackLike(value)) || value;
    });
    const canBeWritten = args.every(
      (value, at) =>
        value instanceof Earlier || (typeof value === "function" ? value !== call.args[at] : isData(value)),
    );
    const hasCallee = name !== undefined || owner;
    if (!REPEATABLE.includes(operation) || call.subclass || member?.startsWith("[") || !canBeWritten || !hasCallee)
      continue;
    const callee = `${name ?? owner?.makes}.${member ?? ""}`;
    const makes = isData(returned) || made.has(returned) ? undefined : (classNameOf(returned) ?? callee);
    steps.push({
      id,
      operation,
      name,
      member,
      target: owner && new Earlier(owner.id),
      args,
      answer: returned,
      callee,
      makes,
    });
    if (makes) made.set(returned, steps[steps.length - 1]);
  }
  return steps;
}

function conversationOf({ dialogue, returned }: PlayedConversation): Scenario[] {
  const { name, input, args, prelude = [], answers } = dialogue;
  const canBeWritten = prelude.length === 0 && Object.values(answers).every(({ length }) => length === 1);
  const step: Step = { id: 0, operation: "call", name, args: [input], dialogue, answer: returned, callee: `${name}<` };
  return canBeWritten && isData([args, answers]) ? [[step]] : [];
}

/** What a check did, as far as it could be written down as a test of its own. */
export function scenariosIn({ calls, conversations }: Check): Scenario[] {
  const steps = stepsOf(calls);
  const standsAlone = ({ target, makes, args }: Step): boolean =>
    !target && !makes && !args.some((value) => value instanceof Earlier);
  const joined = steps.filter((step) => !standsAlone(step)).slice(0, MOST_STEPS);
  return [
    ...steps.filter(standsAlone).map((step) => [step]),
    ...(joined.length > 0 ? [joined] : []),
    ...conversations.flatMap(conversationOf),
  ];
}

export function isNeeded({ id }: Step, scenario: Scenario): boolean {
  return scenario.some(({ target, args }) => [target, ...args].some((one) => one instanceof Earlier && one.id === id));
}
