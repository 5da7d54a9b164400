import type { Failure } from "../../model/result.js";
import { clip, count } from "../../support/text.js";
import { compare, showValue } from "./values.js";

interface Mock {
  mock: { calls: unknown[][] };
  getMockName(): string;
}

const MOST_CALLS_COMPARED = 100;

function bare(args: unknown[]): unknown {
  return args.length === 1 ? args[0] : args;
}

export function isMock(value: unknown): value is Mock {
  return typeof Object(value).getMockName === "function" && Array.isArray(Object(value).mock?.calls);
}

/** The call that agrees longest with the one that is wanted. */
function nearestTo(wanted: unknown[], calls: unknown[][]): unknown[] | undefined {
  const text = showValue(wanted);
  const agreement = (call: unknown[]): number => [...showValue(call)].findIndex((one, at) => one !== text[at]);
  return calls.slice(0, MOST_CALLS_COMPARED).sort((a, b) => agreement(b) - agreement(a))[0];
}

/** Words the failure of `toHaveBeenCalledWith` and its like. `given` are the matcher's arguments. */
export function explainMockCalls(
  subject: unknown,
  { name: matcher = "", negated }: { name?: string; negated: boolean },
  given: unknown,
): Partial<Failure> | undefined {
  if (!isMock(subject)) return undefined;
  const { mock, getMockName } = subject;
  const name = getMockName() === "vi.fn()" ? "the callback" : getMockName();
  const times = `It called ${name} ${count(mock.calls.length, "time")}`;
  const all = `${times}: ${clip(showValue(mock.calls.map(bare)), 300)}.`;
  if (negated && mock.calls.length > 0) return { explanation: `${all} The task does not allow that.` };
  if (!negated && matcher.endsWith("Called")) return { explanation: `It should call ${name}, and it never did.` };
  if (negated || !/Called(Times|\w*With)$/.test(matcher) || !Array.isArray(given)) return undefined;
  const [nth, wanted] = matcher.includes("Nth") ? [given[0] as number, given.slice(1)] : [undefined, given];
  const which = nth === undefined ? name : `call ${nth} of ${name}`;
  if (matcher.endsWith("Times")) return { explanation: `${times}, and should call it ${count(given[0], "time")}.` };
  const isAnyCall = nth === undefined && !matcher.includes("Last");
  const call = isAnyCall ? nearestTo(wanted, mock.calls) : mock.calls.at(nth === undefined ? -1 : nth - 1);
  if (!call) return { explanation: `${times}, but ${which} should get ${clip(showValue(bare(wanted)), 300)}.` };
  const [expected, actual] = wanted.length === call.length ? [bare(wanted), bare(call)] : [wanted, call];
  return {
    comparison: compare([`${which} should get`, "yours gave it"], expected, actual),
    explanation: mock.calls.length > 1 ? all : undefined,
  };
}
