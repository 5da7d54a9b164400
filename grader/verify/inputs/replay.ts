import type { Budget } from "../../engine/run/budget.js";
import { Check } from "../../engine/run/check.js";
import { PartRun } from "../../engine/run/part-run.js";
import type { Program } from "../../engine/run/program.js";
import { clone } from "../../support/clone.js";
import { Earlier, type Scenario, type Step } from "./scenario.js";

/** What came of one step. */
export interface Outcome {
  /** `stopped`: it broke a limit, or did something else that fails any test. */
  ending: "returned" | "threw" | "stopped";
  /** What it returned or threw. */
  value?: unknown;
  wasAwaited?: boolean;
  argsAfter?: unknown[];
  /** What it printed. A conversation has one text for each turn. */
  shown: string[];
}

export interface Replay {
  /** It ends early with a step that was stopped. */
  outcomes: Outcome[];
  steps: number;
}

function converse(check: Check, { dialogue, args }: Step): Outcome {
  const { pieces, ending } = check.converse({
    ...(dialogue as NonNullable<typeof dialogue>),
    input: args[0] as string[],
  });
  return { ending: ending === "stopped" ? ending : "returned", shown: pieces };
}

async function perform(check: Check, step: Step, results: Map<number, unknown>): Promise<Outcome> {
  const { id, operation, name, target, member } = step;
  const live = (value: unknown): unknown => (value instanceof Earlier ? results.get(value.id) : clone(value, false));
  const args = step.args.map(live);
  const operands = [...(target ? [live(target)] : []), ...(member === undefined ? [] : [member]), ...args];
  const earlierCalls = check.calls.length;
  const outcome: Outcome = { ending: "returned", shown: [] };
  try {
    const value = check.perform(operation, operands, name);
    outcome.wasAwaited = value instanceof Promise;
    results.set(id, value instanceof Promise ? await value : value);
    outcome.value = clone(results.get(id), false);
  } catch (error) {
    Object.assign(outcome, {
      ending: check.fatalCall || check.overrun || check.breakdown ? "stopped" : "threw",
      value: error,
    });
  }
  return { ...outcome, argsAfter: clone(args, false) as unknown[], shown: [check.calls[earlierCalls]?.printed ?? ""] };
}

/** Goes through a scenario in the sandbox, on a fresh copy of the code, as a check would. */
export async function replay(scenario: Scenario, program: Program, budget: Budget): Promise<Replay> {
  const check = new Check(new PartRun(program.anew({ version: 0, budget }), {}, "scenario"));
  const results = new Map<number, unknown>();
  const outcomes: Outcome[] = [];
  try {
    await check.run(async () => {
      for (const step of scenario) {
        outcomes.push(step.dialogue ? converse(check, step) : await perform(check, step, results));
        if (outcomes.at(-1)?.ending === "stopped") return;
      }
    });
  } catch {
    outcomes.push({ ending: "stopped", shown: [] });
  } finally {
    check.end();
  }
  return { outcomes, steps: check.steps * scenario.length };
}
