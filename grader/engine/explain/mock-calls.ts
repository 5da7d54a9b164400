import type { Failure } from "../../model/result.js";
import { clip, count } from "../../support/text.js";
import { compare, showValue } from "./values.js";

interface Mock {
  mock: { calls: unknown[][] };
  getMockName(): string;
}

function bare(args: unknown[]): unknown {
  return args.length === 1 ? args[0] : args;
}

/** Words the failure of `toHaveBeenCalledWith` and its like. `given` are the matcher's arguments. */
export function explainMockCalls(subject: unknown, matcher: string, given: unknown): Partial<Failure> | undefined {
  if (!/Called(Times|\w*With)$/.test(matcher) || !Array.isArray(given)) return undefined;
  const { mock, getMockName } = subject as Mock;
  const name = getMockName() === "vi.fn()" ? "the callback" : getMockName();
  const [nth, wanted] = matcher.includes("Nth") ? [given[0] as number, given.slice(1)] : [undefined, given];
  const which = nth === undefined ? name : `call ${nth} of ${name}`;
  const times = `It called ${name} ${count(mock.calls.length, "time")}`;
  if (matcher.endsWith("Times")) return { explanation: `${times}, and should call it ${count(given[0], "time")}.` };
  const call = mock.calls.at(nth === undefined ? -1 : nth - 1);
  if (!call) return { explanation: `${times}, but ${which} should get ${clip(showValue(bare(wanted)), 300)}.` };
  const all = mock.calls.length > 1 && `${times}: ${clip(showValue(mock.calls.map(bare)), 300)}.`;
  const [expected, actual] = wanted.length === call.length ? [bare(wanted), bare(call)] : [wanted, call];
  return {
    comparison: compare([`${which} should get`, "yours gave it"], expected, actual),
    explanation: all || undefined,
  };
}
